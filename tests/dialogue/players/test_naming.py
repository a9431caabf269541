import pytest

from tests.dialogue.family import Family, facts_of
from tests.dialogue.players.evenings import asked, everybody, later_evening, player
from voicegame.commands.moment import Expect
from voicegame.dialogue.facts.players import CannotSay, NameRefused, PlayersRemark
from voicegame.dialogue.states import Playing, WhatName
from voicegame.family.player import Help, Player


def test_children_give_their_names_one_after_another():
    family = Family()
    assert '"my name is"' not in family.say("two")  # a first game has enough to learn
    assert '"my name is"' in Family(settings=family.conversation.settings).say("yes")
    assert "Hello, Maya! You're red." in family.say("my name is maya")
    assert "Hello, Sam! You're blue." in family.say("call me Sam")
    assert everybody(family) == family.conversation.settings.lineup.names == ("Maya", "Sam")
    assert "goal" in player(family, "Sam").lessons


def test_a_grown_up_can_name_any_seat():
    family = Family(3)
    family.say("call green Kwabena")
    assert everybody(family) == ("Red", "Blue", "Kwabena")
    family.say("name player 4 Kim")
    assert facts_of(family.reply, PlayersRemark) == [PlayersRemark.NOT_AT_THE_TABLE] and not player(family, "Kim")


@pytest.mark.parametrize("unsure", [False, True])
def test_a_spoken_name_is_said_back_once_before_it_is_kept(unsure):
    family = Family(2)
    assert family.say("my name is maya", spoken=True, unsure=unsure) == "Is your name Maya?"
    assert not player(family, "Maya")
    family.say("yes", spoken=True)
    assert (everybody(family), asked(family)) == (("Maya", "Blue"), Playing)


def test_a_name_that_was_misheard_is_asked_for_and_then_another_way_is_offered():
    family = Family(2)
    family.say("my name is mia", "no", spoken=True)
    assert asked(family) is WhatName and family.conversation.moment.takes_name
    assert family.say("maria", spoken=True) == "Is your name Maria?"
    family.say("no", "mumble mumble", spoken=True)
    assert facts_of(family.reply, PlayersRemark) == [PlayersRemark.NAME_NOT_CAUGHT]
    assert (family.conversation.settings.roster.players, family.conversation.expect) == ((), Expect.ROLL)


def test_words_that_are_plainly_no_name_are_not_said_back():
    family = Family(2)
    family.say("my name is all over", spoken=True)
    assert asked(family) is WhatName
    assert family.say("oliver", spoken=True) == "Is your name Oliver?"


def test_any_name_can_be_typed_when_it_is_asked_for():
    family = Family(1)
    family.say("my name is", "Oluwaseun", "yes")
    assert everybody(family) == ("Oluwaseun",)


@pytest.mark.parametrize("line", ["my name is", "my name is maya"])
def test_a_move_drops_the_question(line):
    family = Family(2)
    family.say(line, spoken=True)
    assert family.conversation.expect is Expect.YES_NO
    family.say("roll")
    assert (family.game.rolls, everybody(family)) == (1, ("Red", "Blue"))


def test_a_remembered_player_takes_a_seat_with_her_own_colour_and_nobody_is_forgotten():
    family = later_evening()
    family.say("yes")
    family.say("my name is zoe", spoken=True)
    assert "Shall Zoë play in place of Maya?" in family.hear("Maya")
    assert "in place of Maya. You're purple." in family.say("yes")
    assert everybody(family) == ("Zoë", "Dad") and player(family, "Maya")


@pytest.mark.parametrize("name", ["小明", "Маша", "🦄"])
def test_a_name_that_the_voice_cannot_say_gets_a_spelling(name):
    family = Family(2)
    family.say("my name is Dad", f"my name is {name}")
    assert facts_of(family.reply, CannotSay) == [CannotSay(name)]
    assert "Masha" in family.say("say it like Masha")
    assert family.conversation.match.lineup.seat(1).say_like == player(family, name).say_like == "Masha"


@pytest.mark.parametrize("name", ["Blue", "Robot", "x" * 31, "Ki\u202em"])
def test_a_name_that_will_not_do_changes_nothing(name):
    family = Family(2)
    before = family.conversation.settings
    family.say(f"my name is {name}")
    assert facts_of(family.reply, NameRefused) and family.conversation.settings == before


def test_a_head_start_and_help_that_were_given_to_a_colour_go_with_the_name():
    family = Family(2)
    family.say("give red a head start", "more help", "my name is Maya")
    maya = player(family, "Maya")
    assert (maya.head_start, family.game.head_start(0), maya.help) == (3, 3, Help.MORE)
    assert not family.conversation.settings.roster.find("Red")


def test_a_remembered_head_start_holds_when_the_name_comes_before_the_first_roll():
    family = later_evening(Player("Kim", head_start=2))
    family.say("no", "two", "call blue Kim")
    assert family.game.total(1) == 2


def test_names_shouted_in_a_game_are_let_pass():
    family = later_evening()
    family.say("yes")
    family.say("dad", spoken=True)
    assert family.reply.ignored


def test_a_name_given_after_the_end_takes_the_result():
    family = Family(1)
    family.finish()
    family.say("my name is Maya")
    assert (player(family, "Maya").best_solo, player(family, "Maya").games) == (family.game.total(0), 1)
    family.say("undo")
    assert player(family, "Maya").games == 0
