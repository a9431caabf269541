"""The robot's choices. It throws the same dice as everybody, and can't see them coming."""

from voicegame.rules.dice import DICE
from voicegame.rules.game import ROLLS, Game
from voicegame.rules.moves import Move, Score, Throw
from voicegame.rules.scoring import TEAM, count, legal_targets, worth
from voicegame.strategy.plans import dice_for, plans

GENTLE_ENOUGH = 3  # the gentle robot is happy with this many spaces


def clever_move(game: Game) -> Move:
    return plans(game)[0].move if game.rolls else Throw()


def gentle_move(game: Game) -> Move:
    return most_common_move(game, GENTLE_ENOUGH)


def most_common_move(game: Game, enough: int = DICE) -> Move:
    """Keep the most common open hero until it is worth enough, then take the most spaces."""
    if not game.rolls:
        return Throw()
    hero = max(game.open_heroes(game.player), key=lambda hero: count(game.dice, hero))
    kept = dice_for(game.dice, hero)
    if game.rolls < ROLLS and len(kept) < DICE and worth(game, hero) < enough:
        return Throw(kept)
    return Score(max(legal_targets(game), key=lambda target: min(game.pile) if target == TEAM else worth(game, target)))
