import pytest

from tests.dialogue.family import Family, faces, invited
from voicegame.commands.moment import Expect
from voicegame.rules.events import Rolled, Scored, TeamScored, Undone


def kept_by(line, dice="HHS*W", people=2):
    family = Family(people, dice)
    family.say("roll", line)
    rolled = family.reply.events[0]
    return sorted(rolled.dice[at] for at in rolled.kept)


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("keep hulk", "HH*"),
        ("hulk", "HH*"),
        ("keep hulk storm", "HHS*"),
        ("keep 1 hulk", "H*"),
        ("keep 3 hulk", "HH*"),
        ("keep 1 hulk 1 spider-man", "H*"),
        ("keep captain-america", "*"),
        ("keep team", "HSW*"),
        ("reroll hulk", "SW*"),
        ("reroll 1 hulk", "HSW*"),
        ("reroll spider-man wolverine", "HHS"),
        ("roll all", ""),
        ("roll", "HH*"),
    ],
)
def test_what_a_command_keeps(line, kept):
    assert kept_by(line) == sorted(faces(kept))


def test_roll_keeps_the_hero_that_was_last_kept_with_its_new_dice():
    family = Family(1, "HSSSW" + "H*CG" + "WW")
    family.say("roll", "keep hulk", "roll")
    assert family.reply.events[0].kept == {0, 1, 2}


def test_holding_single_dice_throws_nothing_until_the_roll():
    family = Family(1, "HSWCG" + "***")
    family.say("roll", "hold die 1", "hold die 2", "hold die 5", "free die 1")
    assert family.game.rolls == 1
    family.say("roll")
    assert family.game.dice == faces("*S**G")


@pytest.mark.parametrize("line", ["keep hulk", "hulk", "keep 2 hulk"])
def test_keeping_scores_when_no_roll_is_left(line):
    family = Family(1, "HHSSW" * 3)
    family.say("roll", "roll all", "roll all", line)
    assert family.reply.events == [Scored(0, 0, 2, 2)]


def test_keeping_scores_when_nothing_is_left_to_throw():
    family = Family(2, "HHH**" + "HSWC*", pile=(5, 3))
    family.say("roll", "keep hulk")
    assert family.reply.events == [Scored(0, 0, 5, 5)]
    family.say("roll", "keep team")
    assert family.reply.events == [TeamScored(1, 5)]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("keep wolverine", "no Wolverine"),
        ("score wolverine", "no Wolverine"),
        ("reroll wolverine", "no Wolverine"),
        ("keep spider-man", "no Spider-Man"),
        ("keep 4 storm", "only two Storms"),
        ("keep hulk", "already scored Hulk"),
        ("score hulk", "already scored Hulk"),
        ("score team", "no teams when you play alone"),
        ("keep team", "no teams when you play alone"),
    ],
)
def test_a_forbidden_move_changes_nothing_and_is_explained(line, why):
    family = Family(1, "HHHHH" + "HHSSC")
    family.say("roll", "score hulk", "roll")
    before = family.conversation.match
    assert why in family.say(line)
    assert family.conversation.match == before
    assert invited(family.text)[-1] == "keep Storm"


@pytest.mark.parametrize("line", ["keep hulk storm", "score spider-man"])
def test_when_the_hero_is_unclear_the_game_asks_and_a_name_then_scores(line):
    family = Family(1, "HHSS*" if "storm" in line else "HHSW*")
    family.say("roll", line)
    assert family.reply.events == []
    family.say("hulk")
    assert family.reply.events == [Scored(0, 0, 3, 3)]


def test_the_wild_kept_alone_is_asked_about():
    family = Family(1, "HHSW*")
    assert "can join any hero" in family.say("roll", "keep spider-man")
    assert family.game.rolls == 1
    family.say("storm")
    assert family.reply.events[0].kept == {2, 4}


def test_a_fourth_roll_becomes_an_offer_of_the_best_score():
    family = Family(1, "HHHSS" * 3)
    family.say("roll", "roll all", "roll all", "roll")
    assert (family.reply.events, family.conversation.expect) == ([], Expect.YES_NO)
    family.say("yes")
    assert family.reply.events == [Scored(0, 0, 3, 3)]


def test_yes_alone_makes_no_move_until_it_is_said_again():
    family = Family(1)
    family.say("yes")
    assert (family.reply.events, family.conversation.expect) == ([], Expect.YES_NO)
    family.say("yes")
    assert isinstance(family.reply.events[0], Rolled)


def test_another_command_drops_an_open_question_but_repeat_does_not():
    family = Family(1, "HHHSS")
    family.say("roll", "yes", "repeat")
    assert family.conversation.expect is Expect.YES_NO
    family.say("score storm")
    assert family.reply.events == [Scored(0, 1, 2, 2)]
    assert family.conversation.expect is Expect.ROLL


def test_undo_brings_back_the_same_dice():
    family = Family(2)
    family.say("roll", "roll all")
    first_time = family.game
    family.say("undo", "undo")
    assert family.reply.events == [Undone()]
    assert "nothing to take back" in family.say("undo")
    family.say("roll", "roll all")
    assert family.game == first_time


def test_undo_takes_back_the_robots_turn_with_the_persons_move():
    family = Family(1, "HHHSS", robot=True)
    family.say("roll")
    before = family.game
    family.say("score hulk")
    assert family.game.total(1) > 0
    family.say("undo")
    assert family.game == before


def test_undo_works_after_the_end():
    family = Family(1)
    family.finish()
    family.say("undo")
    assert not family.over
    assert family.conversation.expect is Expect.CHOICE


def test_a_roll_during_the_robots_turn_lets_it_finish_first():
    family = Family(1, "HHHSS", robot=True)
    family.say("roll")
    family.give(family.input_for("score hulk"), robot_plays=False)
    assert "Robot scores" in family.say("roll")
    assert (family.game.player, family.game.rolls) == (0, 1)


@pytest.mark.parametrize("line", ["repeat", "dice", "scores", "turn", "hint", "help", "card", "spaces", "spaces hulk"])
def test_questions_are_answered_at_any_moment_and_change_nothing(line):
    family = Family()
    for move in ("two", "roll", None):
        before = family.conversation.match, family.conversation.state
        assert family.say(line)
        assert (family.conversation.match, family.conversation.state) == before
        family.say(move) if move else family.finish()
    assert family.say(line).endswith('Say "yes" or "no".')
