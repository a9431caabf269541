from dataclasses import replace

import pytest

from tests.rules.tables import HULK, STORM, WOLVERINE, keep, play_out, table
from voicegame.rules.moves import Score, Throw
from voicegame.strategy.plain import plain_move
from voicegame.strategy.robot import clever_move, gentle_move

ROBOTS = [clever_move, gentle_move]


@pytest.mark.parametrize("robot", ROBOTS)
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_robot_finishes_games_without_a_forbidden_move(robot, players):
    for seed, pile in enumerate([(), (3,), (3, 4, 5), (1, 10)] * 2):
        game = table(players=players, equal_turns=seed > 3, pile=pile)
        assert play_out(game, [robot] * players, seed).over


@pytest.mark.parametrize("robot", ROBOTS)
def test_a_robot_does_not_look_at_the_order_of_the_pile(robot):
    def checked(game):
        move = robot(game)
        assert robot(replace(game, pile=game.pile[::-1])) == move
        return move

    for seed in range(10):
        play_out(table(), [checked, checked], seed)


def test_the_gentle_robot_is_content_when_ahead_and_tries_when_behind():
    ahead, behind = [(0, STORM, 5), (0, WOLVERINE, 5)], [(0, STORM, 1), (0, WOLVERINE, 1)]
    child = [(1, STORM, 4), (1, WOLVERINE, 4)]
    assert gentle_move(table("HHHSW", tokens=ahead + child)) == Score(HULK)
    assert gentle_move(table("HHHSW", tokens=behind + child)) == keep(0, 1, 2)


def test_the_gentle_robot_minds_the_leader_among_those_who_still_play():
    tokens = [(0, STORM, 4), (0, WOLVERINE, 4), (1, STORM, 1), (1, WOLVERINE, 1), (2, STORM, 5), (2, WOLVERINE, 5)]
    game = table("HHSSW", players=3, tokens=tokens, equal_turns=True)
    assert isinstance(gentle_move(game), Throw)
    assert gentle_move(replace(game, left=frozenset({2}))) == Score(HULK)


def test_a_child_who_takes_the_advice_beats_the_gentle_robot_about_three_times_in_four():
    def child(game):
        return plain_move(game)[0] if game.rolls else Throw()

    games = [table(player=seed % 2, starter=seed % 2) for seed in range(120)]
    assert 78 <= sum(play_out(game, [child, gentle_move], seed).winner == 0 for seed, game in enumerate(games)) <= 102


@pytest.mark.parametrize("robot", ROBOTS)
@pytest.mark.parametrize(
    "rule", [{"short_game": True}, {"last_round_called": True}, {"left": frozenset({1})}, {"starter": 2}]
)
def test_a_robot_plays_by_the_house_rules(robot, rule):
    assert play_out(table(players=3, head_starts=(5, 0, 0), **rule), [robot] * 3, seed=1).over
