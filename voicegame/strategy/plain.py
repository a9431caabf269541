"""What a kind parent would advise: keep the hero that you have most of, take four or five, take a team."""

import math

from voicegame.rules.dice import DICE, FACES, WILD, Face
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.moves import Move, Score, Throw, play
from voicegame.rules.scoring import TEAM, Target, count, legal_targets, slide, worth
from voicegame.strategy.plans import TIE_DIGITS, dice_for

PLENTY = 4  # spaces that are worth stopping for, and that no advice gives up
_TEAM_WORTH = PLENTY - 0.5  # a team token is hidden, so four that can be seen come first
_MISS = 1 - 2 / len(FACES)  # the chance that a die shows neither the hero nor the wild


def plain_move(game: Game, aim: Target | None = None, enough: int = PLENTY) -> tuple[Move, Target | None]:
    """The move, and whom it is for. `aim` is whom the player has been keeping, which settles a tie."""
    scores = ranked_scores(game, aim)
    if scores and (game.rolls == ROLLS or scores[0] == TEAM or (TEAM in scores and wins_at_once(game, scores[0]))):
        return Score(scores[0]), scores[0]
    sure = worth(game, scores[0]) if scores else 0
    if sure >= min(enough, PLENTY):
        hero = scores[0]
        stops = sure >= enough and not ends_without_winning(game, hero)
        if stops or not can_grow(game, hero):
            return Score(hero), hero
        return Throw(dice_for(game.dice, hero)), hero if hero in game.dice else None
    shown = ranked_keeps(game, aim)
    if not shown or promise(game, shown[0]) < max(promise(game, hero) for hero in game.open_heroes(game.player)):
        return _only_wilds(game, scores)
    hero = shown[0]
    if worth(game, hero) and not can_grow(game, hero):
        return Score(scores[0]), scores[0]
    return Throw(dice_for(game.dice, hero)), hero


def ranked_scores(game: Game, aim: Target | None = None) -> list[Target]:
    """Every legal score, best first. Among equals: the aim, a hero who can be seen, and then the poorest row."""

    def rank(target: Target) -> tuple[float, ...]:
        if target == TEAM:
            return (0, _TEAM_WORTH)
        ending, points = wins_at_once(game, target) - ends_without_winning(game, target), worth(game, target)
        familiar = (target == aim, target in game.dice) if points else (False, False)
        return (ending, points, *familiar, -sum(game.free_spaces(target)))

    return sorted(legal_targets(game), key=rank, reverse=True)


def ranked_keeps(game: Game, aim: Target | None = None) -> list[Face]:
    """The heroes on the dice whom the player still needs, the most promising first."""
    shown = [hero for hero in game.open_heroes(game.player) if hero in game.dice]
    return sorted(shown, key=lambda hero: (promise(game, hero), count(game.dice, hero), hero == aim), reverse=True)


def promise(game: Game, hero: Face) -> float:
    """The mean of the spaces that come of keeping this hero for the rest of the turn."""
    have, miss, free = count(game.dice, hero), _MISS ** (ROLLS - game.rolls), game.free_spaces(hero)
    loose = DICE - have
    chances = (math.comb(loose, hits) * (1 - miss) ** hits * miss ** (loose - hits) for hits in range(loose + 1))
    return round(sum(chance * slide(free, have + hits) for hits, chance in enumerate(chances)), TIE_DIGITS)


def can_grow(game: Game, hero: Face) -> bool:
    """Whether another roll could make this hero worth more."""
    return game.rolls < ROLLS and max(game.free_spaces(hero), default=0) > worth(game, hero)


def wins_at_once(game: Game, hero: Face) -> bool:
    return game.players > 1 and game.tokens_left(game.player) == 1 and _after(game, hero).winner == game.player


def ends_without_winning(game: Game, hero: Face) -> bool:
    after = _after(game, hero)
    return bool(after.tied) or after.winner not in (None, game.player)


def _after(game: Game, hero: Face) -> Game:
    return play(game, Score(hero))[0]


def _only_wilds(game: Game, scores: list[Target]) -> tuple[Move, Target | None]:
    wilds = frozenset(at for at, face in enumerate(game.dice) if face == WILD)
    return (Score(scores[0]), scores[0]) if len(wilds) == DICE else (Throw(wilds), None)
