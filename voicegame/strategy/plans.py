"""Every move that the player could make now, best first."""

import math
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import combinations

from voicegame.rules.dice import DICE, HEROES, WILD, Dice
from voicegame.rules.game import ROLLS, SPACES, Game
from voicegame.rules.moves import Move, Score, Throw
from voicegame.rules.scoring import TEAM, Target, count, is_team, legal_targets, slide, worth
from voicegame.strategy.outlook import prospect
from voicegame.strategy.turn import Values, solve_turn

TIE_DIGITS = 9  # values that agree this far differ only by rounding


@dataclass(frozen=True)
class Plan:
    move: Move
    aim: Target | None  # None: throw everything, or keep a mixture that has no name
    value: float


def dice_for(dice: Dice, aim: Target) -> frozenset[int]:
    """The positions to keep when going for a hero or a team."""
    if aim == TEAM:
        return frozenset(at for at, face in enumerate(dice) if face == WILD or dice.index(face) == at)
    return frozenset(at for at, face in enumerate(dice) if face in (aim, WILD))


@lru_cache(maxsize=32)
def plans(game: Game) -> tuple[Plan, ...]:
    """For a game with dice on the table. Among equals, scoring comes first, then the plan that is easiest to say."""
    # The solver is not shown the order of the pile.
    turn = _turn(replace(game, rolls=0, dice=(), pile=tuple(sorted(game.pile))))
    found = [
        Plan(Score(target), target, turn.endings[target, 0 if target == TEAM else worth(game, target)])
        for target in legal_targets(game)
    ]
    if game.rolls < ROLLS:
        for kept, aim in _keeps(game):
            found.append(Plan(Throw(kept), aim, turn.keeping[game.rolls][tuple(sorted(game.dice[at] for at in kept))]))
    return tuple(sorted(found, key=lambda plan: -round(plan.value, TIE_DIGITS)))


def _keeps(game: Game) -> list[tuple[frozenset[int], Target | None]]:
    heroes = [hero for hero in game.open_heroes(game.player) if count(game.dice, hero)]
    heroes.sort(key=lambda hero: (-count(game.dice, hero), -max(game.free_spaces(hero))))
    named: dict[frozenset[int], Target | None] = {}
    for aim in [*heroes, TEAM] if game.has_teams else heroes:
        named.setdefault(dice_for(game.dice, aim), aim)
    for kept in _subsets():
        named.setdefault(kept, None)
    return [(kept, aim) for kept, aim in named.items() if len(kept) < DICE]


@cache
def _subsets() -> list[frozenset[int]]:
    return [frozenset(kept) for size in range(DICE) for kept in combinations(range(DICE), size)]


@dataclass(frozen=True)
class _Turn:
    endings: dict[tuple[Target, int], float]  # by target and points
    keeping: tuple[Values, Values, Values]


@lru_cache(maxsize=8)
def _turn(game: Game) -> _Turn:
    heroes = game.open_heroes(game.player)
    landing = {hero: [slide(game.free_spaces(hero), reached) for reached in (0, *SPACES)] for hero in HEROES}
    endings = {(hero, points): prospect(game, hero, points) for hero in heroes for points in set(landing[hero])}
    if game.has_teams:
        endings[TEAM, 0] = prospect(game, TEAM, 0)

    def stop(dice: Dice, must: bool) -> float:
        values = [endings[hero, points] for hero in heroes if (points := landing[hero][count(dice, hero)])]
        if game.has_teams and is_team(dice):
            values.append(endings[TEAM, 0])
        if must and not values:
            values = [endings[hero, 0] for hero in heroes]
        return max(values, default=-math.inf)

    return _Turn(endings, solve_turn(stop))
