from dataclasses import replace
from functools import cache
from itertools import combinations, product
from statistics import fmean

import pytest

from tests.rules.tables import CAPTAIN, GIRL, HULK, STORM, WOLVERINE, keep, table
from voicegame.rules.dice import DICE, FACES, HEROES
from voicegame.rules.game import ROLLS, TeamToken
from voicegame.rules.moves import Score
from voicegame.rules.scoring import TEAM, legal_targets, worth
from voicegame.strategy.outlook import prospect
from voicegame.strategy.plans import plans
from voicegame.strategy.solo import solo_value

CROWDED = [(1, HULK, 5), (2, HULK, 4), (1, STORM, 1), (0, GIRL, 3), (2, CAPTAIN, 3)]
ONE_HERO_LEFT = [(0, hero, 3) for hero in HEROES[:4]] + [(1, GIRL, 1), (1, HULK, 5), (1, STORM, 5)]


def brute_force(game):
    """The value of a move, by trying every throw and every later choice, with none of the solver's tables."""

    def scoring(state, target):
        return prospect(state, target, 0 if target == TEAM else worth(state, target))

    @cache
    def throwing(kept, rolls):
        throws = product(FACES, repeat=DICE - len(kept))
        return fmean(choosing(tuple(sorted(kept + thrown)), rolls + 1) for thrown in throws)

    @cache
    def choosing(dice, rolls):
        state = replace(game, dice=dice, rolls=rolls)
        keeps = [kept for size in range(DICE) for kept in combinations(dice, size)] if rolls < ROLLS else []
        return max([scoring(state, target) for target in legal_targets(state)] + [throwing(k, rolls) for k in keeps])

    def value(move):
        if isinstance(move, Score):
            return scoring(game, move.target)
        return throwing(tuple(sorted(game.dice[at] for at in move.kept)), game.rolls)

    return value


def test_best_solo_play_has_the_known_mean():
    assert solo_value(5) == pytest.approx(19.3928, abs=5e-5)


def test_following_the_hints_alone_reaches_that_mean():
    def mean_of_turn(scored):
        tokens = [(0, hero, 1) for hero in HEROES[:scored]]
        best = cache(lambda dice: plans(replace(table("HHHHH", players=1, tokens=tokens), dice=dice))[0].value)
        return fmean(best(tuple(sorted(dice))) for dice in product(FACES, repeat=DICE))

    assert sum(map(mean_of_turn, range(5))) == pytest.approx(19.3928, abs=5e-5)


@pytest.mark.parametrize(
    "game",
    [
        table("HHS*W", players=1, tokens=[(0, HULK, 4)]),
        table("HHS*W", players=3, tokens=CROWDED),
        table("HSWCG", rolls=2, players=3, tokens=CROWDED, equal_turns=True),
        table("GHHSS", tokens=ONE_HERO_LEFT),
        table("GHHSS", rolls=2, tokens=ONE_HERO_LEFT, pile=()),
    ],
)
def test_every_plan_has_its_exact_value_and_the_best_comes_first(game):
    value, found = brute_force(game), plans(game)
    assert len({plan.move for plan in found}) == 2**DICE - 1 + len(legal_targets(game))
    assert [plan.value for plan in found] == pytest.approx([value(plan.move) for plan in found])
    assert found[0].value == pytest.approx(max(plan.value for plan in found))


def test_the_hint_looks_at_the_real_board():
    taken = [(1, HULK, 5), (2, HULK, 4), (3, HULK, 3)]
    assert plans(table("HHSS*", rolls=2, pile=(), players=4))[0].aim == HULK
    assert plans(table("HHSS*", rolls=2, pile=(), players=4, tokens=taken))[0].aim == STORM


def test_a_score_that_cannot_grow_is_taken_and_one_that_can_is_rolled_for():
    assert plans(table("WWWW*", players=1))[0].move == Score(WOLVERINE)
    assert plans(table("WWW*H", players=1))[0].move == keep(0, 1, 2, 3)


def test_a_team_is_not_worth_its_face_value():
    """One point that ends the game in the lead beats a team of three; one point that ends it behind does not."""
    tokens = [(player, hero, 4 - player) for player in (0, 1) for hero in HEROES[:4]]
    level = table("HSWCG", rolls=3, tokens=tokens, teams=(TeamToken(1, 4),), pile=(3,))
    behind = replace(level, teams=(TeamToken(1, 3), TeamToken(1, 3)), pile=(5,))
    assert plans(level)[0].move == Score(GIRL)
    assert plans(behind)[0].move == Score(TEAM)
