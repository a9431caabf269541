"""Exact play within one turn, given what each way of ending it is worth."""

from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement

from voicegame.rules.dice import DICE, FACES, Dice

Values = dict[Dice, float]  # by sorted dice


@cache
def hands(size: int) -> tuple[Dice, ...]:
    return tuple(combinations_with_replacement(FACES, size))


@cache
def _with_one_more() -> dict[Dice, tuple[Dice, ...]]:
    """Every hand of under five dice, largest first, with the hands that one more die can make of it."""
    smaller = (hand for size in reversed(range(DICE)) for hand in hands(size))
    return {hand: tuple(tuple(sorted((*hand, face))) for face in FACES) for hand in smaller}


def solve_turn(stop: Callable[[Dice, bool], float]) -> tuple[Values, Values, Values]:
    """The value of keeping each hand, after 0, 1 and 2 rolls.

    `stop(dice, must)` is the value of the best score for those dice, or -inf if there is none and no need for one.
    """
    after_two = _before_throw({hand: stop(hand, True) for hand in hands(DICE)})
    stopping = {hand: stop(hand, False) for hand in hands(DICE)}
    after_one = _before_throw(_best_choice(after_two, stopping))
    return _before_throw(_best_choice(after_one, stopping)), after_one, after_two


def _before_throw(landed: Values) -> Values:
    values = dict(landed)
    for hand, grown in _with_one_more().items():
        values[hand] = sum(values[bigger] for bigger in grown) / len(FACES)
    return values


def _best_choice(keeping: Values, stopping: Values) -> Values:
    best = {**keeping, **stopping}
    for hand, grown in reversed(_with_one_more().items()):
        for bigger in grown:
            best[bigger] = max(best[bigger], best[hand])
    return {hand: best[hand] for hand in stopping}
