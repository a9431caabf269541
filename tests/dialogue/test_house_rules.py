"""Fair evenings, bedtime, and counting together."""

from dataclasses import replace

import pytest

from tests.dialogue.family import Family, facts_of
from voicegame.commands.moment import Expect
from voicegame.dialogue.facts.house import LastRound
from voicegame.dialogue.inputs import Silence
from voicegame.dialogue.states import FairPlayOffer, PlayAgain, Playing, QuitCheck, Resting
from voicegame.family.settings import Settings
from voicegame.rules.house_rules import HouseRules
from voicegame.storage.save_format import dumps, loads

FIVES = "".join(hero * 5 for hero in "HSWCG") * 4


def test_the_starter_is_chosen_before_the_first_roll_and_keeps_their_seat():
    family = Family(3)
    family.say("starter 3", "roll")
    assert family.reply.events[0].player == 2
    assert "Blue goes first in the next game" in family.say("starter 2")
    assert "isn't in this game" in family.say("starter 4")
    family.finish()
    family.say("yes", "roll")
    assert family.reply.events[0].player == 1


def test_equal_turns_end_before_the_starter():
    family = Family(3, equal_turns=True)
    family.say("starter 2")
    family.finish()
    turns = [len(family.game.tokens_of(player)) + len(family.game.teams_of(player)) for player in range(3)]
    assert len(set(turns)) == 1


def test_the_players_take_turns_to_start_from_one_evening_to_the_next():
    family, starters = Family(), []
    family.say("three", "starter rotates")
    for _ in range(2):
        starters.append(family.game.starter)
        family.finish()
        family.say("yes")
    later = Family(settings=family.conversation.settings)
    later.say("yes")
    assert [*starters, later.game.starter] == [0, 1, 2]
    assert Family(3, settings=family.conversation.settings).game.starter == 0


@pytest.mark.parametrize("yes", [True, False])
def test_the_fair_way_is_offered_once(yes):
    family = Family()
    family.say("two")
    family.finish()
    family.say("yes")
    assert family.conversation.state.stage == FairPlayOffer(rotating=True)
    family.say("yes" if yes else "no")
    assert (family.game.starter, family.game.rules.equal_turns) == (yes, yes)
    family.finish()
    family.say("yes")
    assert family.conversation.state.stage == Playing()


def test_a_head_start_counts_is_remembered_and_can_be_undone():
    family = Family(2, FIVES)
    family.say("head start 2")
    assert family.game.totals == (0, 3)
    assert Family(2, settings=family.conversation.settings).game.totals == (0, 3)
    family.say("undo")
    assert family.game.totals == Family(2, settings=family.conversation.settings).game.totals == (0, 0)


def test_the_last_round_is_played_out_and_has_a_winner():
    family = Family(3, FIVES)
    family.say("roll", "score hulk", "last round")
    assert facts_of(family.reply, LastRound) == [LastRound((1, 2))]
    family.say("roll", "score storm")
    assert not family.over
    family.say("skip turn")
    assert family.game.tied == (0, 1)
    family.finish()
    assert family.game.winner in (0, 1)


def test_a_short_game_has_three_tokens_and_late_in_a_game_is_the_last_round():
    family = Family(1, FIVES)
    family.say("short game")
    family.finish()
    assert len(family.game.tokens) == 3
    late = Family(1, FIVES)
    late.say("roll", "score hulk", "roll", "score storm", "roll", "score wolverine", "short game")
    late.finish()
    assert len(late.game.tokens) == 4


def test_the_others_go_on_without_a_player_who_leaves_and_cannot_win():
    family = Family(3, FIVES)
    family.say("roll", "score hulk", "roll", "leave game 1")
    assert (family.game.player, family.game.rolls) == (1, 1)
    family.say("last round", "leave game")
    assert family.game.player == 2
    family.say("leave game")
    assert family.conversation.state.top == QuitCheck()
    family.say("roll", "score wolverine")
    assert family.game.winner == 2


@pytest.mark.parametrize("rule", ["starter 2", "head start 1", "last round", "short game", "skip turn", "leave game 2"])
def test_a_house_rule_is_saved_and_undone(rule):
    family = Family(3)
    before = family.conversation.match
    family.say(rule)
    match = family.conversation.match
    assert match.table != before.table
    assert loads(dumps(match).encode()) == match
    family.say("undo")
    assert family.conversation.match == before


@pytest.mark.parametrize("people", [2, 3])
def test_several_children_can_play_with_the_robot(people):
    family = Family(people)
    family.say("robot on")
    family.finish()
    assert family.game.players == people + 1
    assert family.game.total(people) > 0
    assert "no seat" in Family(4).say("robot on")


def test_the_robot_joins_the_next_game_when_one_has_begun():
    family = Family(2, equal_turns=True)
    family.say("roll", "robot on")
    assert family.game.players == 2
    family.finish()
    family.say("yes")
    assert family.conversation.match.lineup.robot


def test_a_move_drops_the_counting_question():
    family = Family(2, "HHHSW", settings=Settings(rules=HouseRules(counting_together=True)))
    family.say("roll", "score hulk", "roll")
    assert (family.game.player, family.game.rolls, family.conversation.expect) == (1, 1, Expect.CHOICE)


def test_no_ends_the_program_unless_the_board_is_open():
    family = Family(1)
    family.finish()
    assert family.conversation.state.stage == PlayAgain()
    ended = family.conversation
    family.say("no")
    assert family.conversation.quits
    family.conversation = replace(ended, watched=True)
    family.say("no")
    resting = family.conversation
    assert resting.state.stage == Resting()
    family.say("roll", spoken=True)
    assert family.reply.ignored
    family.say("play again", spoken=True)
    assert family.conversation.playing
    family.conversation = resting
    family.give(Silence())
    assert family.conversation.quits


@pytest.mark.parametrize("on", [True, False])
def test_equal_turns_changed_at_the_offer_to_resume_hold_for_that_game(on):
    first = Family(2, equal_turns=not on)
    first.say("roll", "roll")
    family = Family(saved=first.conversation.match)
    family.say(f"equal turns {'on' if on else 'off'}", "yes", "yes", "yes", "undo")
    assert family.game.rules.equal_turns == on
