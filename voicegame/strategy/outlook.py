"""An estimate of the rest of a game against others: the chance of winning once this turn is scored."""

import math
from dataclasses import replace
from functools import cache
from statistics import NormalDist, fmean

from voicegame.rules.dice import DICE
from voicegame.rules.game import SPACES, Game, TeamToken, Token
from voicegame.rules.scoring import TEAM, Target, slide
from voicegame.rules.villain import STOPS_THE_VILLAIN, stride
from voicegame.strategy.solo import solo_value

HIT = 0.77  # the chance that a die ends up counting for the hero that a player goes for
SPREAD = 1.1  # the standard deviation of one turn's points
GREED = 0.02  # when the game is as good as decided, more points still beat fewer


def prospect(game: Game, target: Target, points: int) -> float:
    """How good it is for the player to end the turn with this score."""
    if game.rules.together:
        return (STOPS_THE_VILLAIN if target == TEAM else points) * GREED - (0 if target == TEAM else stride(points))
    if game.players == 1:
        return points  # what follows is the same whichever hero is spent
    me = game.player
    if target != TEAM:
        return _standing(replace(game, tokens=(*game.tokens, Token(me, target, points))))
    # The order of the pile is hidden, but anyone can tell what is left in it.
    by_value = {value: _standing(replace(game, teams=(*game.teams, TeamToken(me, value)))) for value in set(game.pile)}
    return math.fsum(by_value[value] for value in game.pile) / len(game.pile)


def likely_totals(game: Game) -> list[float]:
    """Without the points of the turn that is being played."""
    turns = turns_to_come(game)
    return [game.total(player) + _points_to_come(game, player, turns[player]) for player in range(game.players)]


def turns_to_come(game: Game) -> list[int]:
    """If every turn from now on spends a token. A team spends none, which is how it moves the end."""
    left = [game.tokens_left(player) for player in range(game.players)]
    turns = [0] * game.players
    players = game.later_this_round
    # The player's own last token may be one that is only being weighed, and that would end the game at once.
    played_out = game.rules.equal_turns or any(left[each] <= 0 for each in range(game.players) if each != game.player)
    while True:
        for player in players:
            if min(left) <= 0 and not played_out:
                return turns
            turns[player] += 1
            left[player] -= 1
        if min(left) <= 0 or game.last_round:
            return turns
        players = game.turn_order


def _standing(game: Game) -> float:
    turns, finals, me = turns_to_come(game), likely_totals(game), game.player
    rivals = [rival for rival in game.turn_order if rival != me]
    winning = 1.0
    for rival in rivals:
        doubt = SPREAD * math.sqrt(turns[me] + turns[rival]) or 0.01
        winning *= NormalDist().cdf((finals[me] - finals[rival]) / doubt)
    return winning + GREED * (finals[me] - fmean([finals[rival] for rival in rivals] or [0]))


def _points_to_come(game: Game, player: int, turns: int) -> float:
    rows = sorted((_room(game.free_spaces(hero)) for hero in game.open_heroes(player)), reverse=True)
    if not turns or not rows:
        return 0.0
    alone = solo_value(len(rows)) - solo_value(max(len(rows) - turns, 0))
    # With heroes to spare, a player leans to the emptier rows, but the dice have their say.
    return alone * (fmean(rows[:turns]) + fmean(rows)) / 2


@cache
def _room(free_spaces: tuple[int, ...]) -> float:
    """What a row is worth, as a share of an empty one."""
    chances = {n: math.comb(DICE, n) * HIT**n * (1 - HIT) ** (DICE - n) for n in SPACES}
    return sum(chance * slide(free_spaces, n) for n, chance in chances.items()) / (DICE * HIT)
