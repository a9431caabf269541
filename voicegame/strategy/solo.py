"""Alone on the board no space is ever taken, so only the number of open heroes matters."""

import math
from functools import cache

from voicegame.rules.dice import HEROES, Dice
from voicegame.rules.scoring import count
from voicegame.strategy.turn import solve_turn


@cache
def solo_value(open_heroes: int) -> float:
    """The mean of the points still to come, with best play."""
    if not open_heroes:
        return 0.0

    def stop(dice: Dice, must: bool) -> float:
        points = max(count(dice, hero) for hero in HEROES[:open_heroes])
        return points if points or must else -math.inf

    return solve_turn(stop)[0][()] + solo_value(open_heroes - 1)
