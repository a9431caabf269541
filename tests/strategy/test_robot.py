from dataclasses import replace

import pytest

from tests.rules.tables import HULK, keep, play_out, table
from voicegame.rules.moves import Score
from voicegame.strategy.robot import clever_move, gentle_move, most_common_move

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


def test_the_gentle_robot_settles_for_three():
    assert gentle_move(table("HH*SW")) == Score(HULK)
    assert most_common_move(table("HH*SW")) == keep(0, 1, 2)
