"""Passing the turn, and what ends a game."""

from dataclasses import replace

from voicegame.rules.dice import WILD, Dice
from voicegame.rules.events import Event, GameOver, TiebreakRolled, Tied
from voicegame.rules.game import Game

Outcome = tuple[Game, tuple[Event, ...]]


def pass_turn(game: Game, first_out: bool = False) -> Outcome:
    """`first_out`: this turn was the first to use up somebody's tokens. Any other last round is played out."""
    later = game.later_this_round
    game = replace(game, player=(later or game.turn_order)[0], rolls=0, dice=())
    if game.rules.together:
        return end_together(game, won=True) if game.last_round and not later else (game, ())
    if (first_out and not game.rules.equal_turns) or (game.last_round and not later):
        return decide(game, {player: game.total(player) for player in game.turn_order})
    return game, ()


def end_together(game: Game, won: bool) -> Outcome:
    return replace(game, won=won, rolls=0, dice=()), (GameOver(game.totals, None, won),)


def break_tie(game: Game, dice: Dice) -> Outcome:
    event = TiebreakRolled(game.player, dice)
    wilds = (*game.tiebreak_wilds, dice.count(WILD))
    game = replace(game, tiebreak_wilds=wilds)
    if len(wilds) < len(game.tied):
        return replace(game, player=game.tied[len(wilds)]), (event,)
    game, ending = decide(game, dict(zip(game.tied, wilds, strict=True)))
    return game, (event, *ending)


def decide(game: Game, results: dict[int, int]) -> Outcome:
    leaders = tuple(player for player, result in results.items() if result == max(results.values()))
    game = replace(game, player=leaders[0], tiebreak_wilds=())
    if len(leaders) > 1:
        return replace(game, tied=leaders), (Tied(leaders),)
    return replace(game, tied=(), winner=leaders[0]), (GameOver(game.totals, leaders[0]),)
