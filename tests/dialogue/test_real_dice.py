"""The family throws, and tells."""

import pytest

from tests.dialogue.family import Family, faces, facts_of
from voicegame.commands.moment import Expect
from voicegame.dialogue.facts.real_dice import OwnDice, PickUp, PutToken, TakenAsScore, TellMe
from voicegame.dialogue.inputs import Silence
from voicegame.dialogue.respond import seconds_until_prompt
from voicegame.narration.cues import Sound
from voicegame.narration.narrate import narrate
from voicegame.rules.events import Rolled, Scored, TeamScored, Undone
from voicegame.storage.save_format import dumps, loads

ROLL = "three Hulks, a Storm and Spider-Man"


@pytest.fixture
def family():
    return Family(2, real_dice=True, pile=(4, 3, 5))


def test_nothing_is_thrown_for_a_person(family):
    family.say("roll")
    assert (family.reply.events, family.conversation.expect) == ([], Expect.DICE)
    family.say(ROLL, spoken=True)
    assert family.reply.events == [Rolled(0, 1, faces("HHHS*"), frozenset())]
    assert not any(isinstance(cue, Sound) and cue.name == "rattle" for cue in narrate(family.reply.statements))
    assert family.conversation.match.table.chance.position == 0


def test_dice_told_one_at_a_time_survive_a_restart(family):
    assert "That's four. What's the last one?" in family.say("Hulk", "Hulk", "a Storm", "Wolverine", spoken=True)
    again = Family(saved=loads(dumps(family.conversation.match).encode()))
    assert family.conversation.match.unfinished
    assert "What's the last one?" in again.say("yes")
    again.say("Storm")
    assert again.game.dice == faces("HHSWS")


@pytest.mark.parametrize("call", ["a Hulk", "four Hulks and Spider-Man"])
def test_after_a_keep_the_new_dice_are_enough_and_all_five_work_too(family, call):
    family.say(ROLL, "keep hulk")
    assert facts_of(family.reply, PickUp) == [PickUp(faces("HHH*"), faces("S"))]
    assert (family.reply.events, family.conversation.expect) == ([], Expect.DICE)
    family.say(call, spoken=True)
    assert family.reply.events == [Rolled(0, 2, faces("HHHH*"), frozenset({0, 1, 2, 4}))]


def test_five_dice_are_believed_whatever_was_to_be_kept(family):
    family.say(ROLL, "keep hulk", "five Storms")
    assert (family.game.dice, family.game.rolls) == (faces("SSSSS"), 2)


def test_a_correction_spends_no_roll(family):
    family.say("two Hulks and a Storm", "no, two Storms", "Wolverine")
    assert sorted(family.game.dice) == sorted(faces("HHSSW"))
    family.say("no, one Storm")
    assert family.reply.events == [Undone()]
    family.say("Hulk")
    assert (sorted(family.game.dice), family.game.rolls) == (sorted(faces("HHHSW")), 1)


def test_the_quick_way_is_told_as_such_and_undo_mends_it(family):
    family.say("four Hulks", spoken=True)
    assert facts_of(family.reply, TakenAsScore) and family.reply.events == [Scored(0, 0, 4, 4)]
    family.say("no, three Hulks")
    assert family.reply.events == [Undone(), Scored(0, 0, 3, 3)]
    family.say("two Storms")
    assert family.reply.events == [Scored(1, 1, 2, 2)]
    family.say("undo", "undo", "rolled 4 hulk")
    assert (family.reply.events, family.game.tokens) == ([], ())


def test_three_of_a_kind_may_be_a_start_or_a_result(family):
    assert '"score it"' in family.say("three Hulks", spoken=True)
    family.say("score it", spoken=True)
    assert family.reply.events == [Scored(0, 0, 3, 3)]


def test_a_hero_scored_without_dice_is_counted_by_the_player(family):
    assert "How many Hulks?" in family.say("score hulk")
    family.say("two", spoken=True)
    assert family.reply.events == [Scored(0, 0, 2, 2)]


def test_hands_are_told_where_the_token_goes(family):
    assert "Put your token on Hulk's three, because four is taken." in family.say("score 4 hulk", "score 4 hulk")
    assert "Storm's picture" in family.say("score 0 storm")
    assert "team token with a four" in family.say("score team")
    family.say("score team 5")
    assert (family.reply.events, family.game.pile) == ([TeamScored(0, 5)], (3,))


def test_the_game_throws_for_the_robot():
    family = Family(1, "SSSSS", robot=True, real_dice=True)
    family.say("score 3 hulk")
    assert [fact.scored.player for reply in family.replies for fact in facts_of(reply, PutToken)] == [0, 1]
    assert family.conversation.expect is Expect.DICE


@pytest.mark.parametrize(
    ("before", "call"),
    [
        ([], "six Hulks"),
        ([], "score 6 hulk"),
        ([], "score team 99"),
        (["two Hulks and two Storms"], "three Wolverines"),
        (["score 3 hulk", "score 3 storm"], "score 4 hulk"),
        (["score 1 hulk"], "score 1 hulk"),
        ([ROLL] * 3, ROLL),
    ],
)
def test_an_impossible_call_changes_nothing(family, before, call):
    family.say(*before)
    match = family.conversation.match
    assert family.say(call)
    assert (family.reply.events, family.conversation.match) == ([], match)


def test_a_child_who_is_stuck_is_led_and_the_prompts_wait_longer(family):
    assert seconds_until_prompt(family.conversation) > 2 * seconds_until_prompt(Family(2).conversation)
    family.give(Silence())
    assert facts_of(family.reply, TellMe) == [TellMe(led=True)]


def test_it_is_remembered_for_the_familys_games_and_the_box_is_mentioned_once():
    family = Family()
    family.say("two", "we have our own dice")
    assert OwnDice.MATCH_THE_BOX in facts_of(family.reply, OwnDice)
    settings = family.conversation.settings
    later = Family(settings=settings)
    later.say("yes")
    assert later.conversation.expect is Expect.DICE and not facts_of(later.reply, OwnDice)
    assert Family(2, settings=settings).conversation.expect is Expect.ROLL


def test_in_mid_game_it_waits_for_the_next_one():
    family = Family(1)
    assert "I throw the dice in this game" in family.say("roll", "we have our own dice", "rolled 5 hulk")
    family.finish()
    family.say("yes")
    assert family.conversation.expect is Expect.DICE
