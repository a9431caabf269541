"""Joining a game that has begun."""

from tests.dialogue.family import Family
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
