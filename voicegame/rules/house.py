"""House rules that change a game under way. They are ours, and none applies until a family asks."""

from dataclasses import replace

from voicegame.rules.ending import Outcome, decide, pass_turn
from voicegame.rules.events import Left, Skipped
from voicegame.rules.game import Game

HEAD_START = 3  # spaces


def with_head_start(game: Game, player: int, spaces: int) -> Game:
    starts = tuple(spaces if each == player else game.head_start(each) for each in range(game.players))
    return replace(game, head_starts=starts if any(starts) else ())


def shortened(game: Game) -> Game:
    """When somebody is already past a short game's tokens, the round is played out."""
    short = replace(game, short=True)
    return (
        short
        if all(short.tokens_left(player) > 0 for player in range(game.players))
        else replace(game, last_round=True)
    )


def skip_turn(game: Game) -> Outcome:
    following, ending = pass_turn(game)
    return following, (Skipped(game.player), *ending)


def leave(game: Game, player: int) -> Outcome:
    """Their tokens stay on the board, and they can't win. Somebody else must still be playing."""
    game, events = replace(game, left=game.left | {player}), (Left(player),)
    if player in game.tied:  # the others throw afresh
        game, ending = decide(game, {each: 0 for each in game.tied if each != player})
    else:
        game, ending = pass_turn(game) if player == game.player else (game, ())
    return game, (*events, *ending)
