"""Joining a game that has begun."""

from dataclasses import replace

from tests.dialogue.family import Family
from voicegame.dialogue.adjusting import adjust_player
from voicegame.dialogue.inputs import Adjusted
from voicegame.storage import save_format


def test_a_latecomer_is_asked_about_and_catches_up():
    family = Family(2, "HHHHS" + "SSWCG")
    family.say("roll", "score hulk", "roll", "score storm")
    assert family.hear("Maya wants to play").startswith("Shall Maya play too?")
    assert "You start with three spaces" in family.hear("yes")
    assert (family.conversation.match.lineup.everybody, family.game.totals) == (("Red", "Blue", "Maya"), (4, 2, 3))
    family.finish()
    assert family.conversation.settings.roster.player("Maya").games == 1


def test_the_robot_moves_up_with_its_tokens_and_undo_moves_it_back():
    family = Family(1, "HHHHS" + "SSSSS", robot=True)
    family.say("roll", "score hulk", "roll")
    before = family.conversation.match
    family.say("join game Zorblax")
    match = family.conversation.match
    assert (match.lineup.everybody, match.lineup.colour(2)) == (("Red", "Zorblax", "Robot"), "blue")
    assert (family.game.total(2), family.game.dice) == (5, before.table.game.dice)
    assert save_format.loads(save_format.dumps(match).encode()) == match
    family.say("undo")
    assert family.conversation.match == before


def test_nobody_joins_a_full_table_or_a_last_round():
    assert "four seats" in Family(4).say("can I play too")
    assert "nearly over" in Family(2).say("roll", "last round", "can I play too")


def give_head_start_on_the_page(family, name, spaces):
    family.give(Adjusted(lambda reply: adjust_player(reply, name, lambda player: replace(player, head_start=spaces))))


def test_head_starts_leave_the_spaces_for_missed_turns_alone():
    family = Family(2, "HHHHS" + "SSSSW")
    family.say("roll", "score hulk", "roll", "score storm", "join game Kim", "head start 3")
    assert family.game.totals == (4, 4, 7)
    family.say("no head start")
    assert family.game.totals == (4, 4, 4)


def test_a_latecomers_head_start_never_goes_to_the_robot_and_comes_back_with_them():
    family = Family(1, "HHHHS" + "SSSSS", robot=True)
    family.say("roll", "score hulk", "join game Kim")
    late = family.game.total(1)
    give_head_start_on_the_page(family, "Kim", 2)
    assert family.game.totals == (4, late + 2, 5)
    family.say("undo")
    assert family.game.totals == (4, 5)
    assert "Kim gets a head start of two spaces" in family.say("join game Kim")
    assert family.game.totals == (4, late + 2, 5)


def test_a_name_given_on_arriving_is_the_latecomers():
    family = Family(1, "HHHHS")
    family.say("roll", "score hulk", "join game", "my name is Leo")
    assert family.conversation.match.lineup.everybody == ("Red", "Leo")
