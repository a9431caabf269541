"""Corrections that come after something else has happened."""

import pytest

from tests.dialogue.family import Family
from tests.dialogue.house.test_what_holds import restarted
from voicegame.rules.game import Token

HULK, STORM = 0, 1


def after(*lines, **start):
    family = Family(start.pop("people", 2), "HHSSW" + "SCG" + "WWWWW" * 3, **start)
    family.say(*lines)
    return family


def resumed(family):
    family = restarted(family)
    family.say("yes")
    return family


def test_a_score_is_mended_as_a_score_after_a_restart():
    family = resumed(after("roll", "score hulk"))
    assert "score Storm instead" in family.hear("no, I wanted Storm", before_news=True)
    family.hear("yes")
    assert family.game.tokens == (Token(0, STORM, 2),)


def test_a_keep_is_mended_as_a_keep_after_a_restart():
    family = resumed(after("roll", "keep hulk"))
    assert "instead" not in family.hear("no, I wanted Hulk")
    family.hear("no, I wanted Storm", "yes")
    assert (family.game.rolls, family.game.dice.count(STORM)) == (2, 3)


@pytest.mark.parametrize("between", ["short game", "join game Kim", "leave game 2", "more games 2"])
def test_what_was_chosen_since_stays(between):
    family = after("roll", "score hulk", between)
    family.hear("no, I wanted Storm", "yes")
    assert family.conversation.match.table == after("roll", "score storm", between).conversation.match.table


def test_nobody_else_is_given_the_move_of_a_player_who_has_left():
    assert "instead" not in after("roll", "score hulk", "leave game 1").hear("no, I wanted Storm")


def test_with_real_dice_a_corrected_score_does_not_begin_the_next_call():
    family = after("real dice on", "rolled 3 hulk 2 storm", "score hulk")
    family.hear("no, I meant Storm", "yes")
    assert (family.game.tokens, family.conversation.match.table.cup.called) == ((Token(0, STORM, 2),), ())


def test_with_real_dice_a_told_score_is_corrected_after_the_robots_turn():
    family = after("real dice on", "score 3 hulk", people=1, robot=True)
    assert family.hear("no, four Hulks", "yes").endswith("Shake all five dice! What did you get?")
    assert family.game.tokens_of(0) == (Token(0, HULK, 4),)
