from dataclasses import replace

import pytest

from benchmarks.robot import play_out, wilson_interval, wins
from tests.rules.tables import HULK, keep, table
from voicegame.rules.dice import Chance
from voicegame.rules.moves import Score, new_game
from voicegame.strategy.robot import clever_move, gentle_move, most_common_move

ROBOTS = [clever_move, gentle_move]


@pytest.mark.parametrize("robot", ROBOTS)
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_robot_finishes_games_without_a_forbidden_move(robot, players):
    for seed, pile in enumerate([(), (3,), (3, 4, 5), (1, 10)] * 2):
        game = new_game(players, Chance(seed), equal_turns=seed > 3, values=pile)
        assert play_out(game, [robot] * players).over


@pytest.mark.parametrize("robot", ROBOTS)
def test_a_robot_looks_neither_at_the_dice_to_come_nor_at_the_order_of_the_pile(robot):
    def checked(game):
        move = robot(game)
        for face in (0, 5):
            assert robot(replace(game, chance=Chance(99, (face,) * 5), pile=game.pile[::-1])) == move
        return move

    for seed in range(10):
        play_out(new_game(2, Chance(seed)), [checked, checked])


def test_the_gentle_robot_settles_for_three():
    assert gentle_move(table("HH*SW")) == Score(HULK)
    assert most_common_move(table("HH*SW")) == keep(0, 1, 2)


def test_the_benchmark_swaps_seats_so_that_equals_win_half():
    assert wins(most_common_move, games=40, seed=0) == 20
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
