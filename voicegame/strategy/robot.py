"""The robot's choices. It throws the same dice as everybody, and can't see them coming."""

import math
from dataclasses import replace

from voicegame.rules.dice import DICE
from voicegame.rules.game import Game, Token
from voicegame.rules.moves import Move, Throw
from voicegame.strategy.outlook import likely_totals, turns_to_come
from voicegame.strategy.plain import plain_move
from voicegame.strategy.plans import plans

STAYS_BEHIND = 2  # spaces. benchmarks/robot.py shows what this makes of a child's chances.
LEAST = 2  # spaces, for it never to look as if it weren't trying


def clever_move(game: Game) -> Move:
    return plans(game)[0].move if game.rolls else Throw()


def gentle_move(game: Game) -> Move:
    """It keeps the game close: it tries its hardest when behind, and is soon content when ahead."""
    if not game.rolls:
        return Throw()
    if game.rules.together:
        return plain_move(game)[0]
    enough = _spaces_to_keep_up(game)
    return clever_move(game) if enough >= DICE else plain_move(game, enough=max(enough, LEAST))[0]


def _spaces_to_keep_up(game: Game) -> int:
    """In each of its turns from this one on, to finish just behind whoever is likely to lead."""
    me = game.player
    scored = replace(game, tokens=(*game.tokens, Token(me, game.open_heroes(me)[0], 0)))  # this turn spends a token
    totals = likely_totals(scored)
    leader = max((totals[rival] for rival in game.turn_order if rival != me), default=math.inf)
    return round(min((leader - STAYS_BEHIND - game.total(me)) / (1 + turns_to_come(scored)[me]), DICE))
