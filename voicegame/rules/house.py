"""Head starts, skipped turns and changes of seats, as moves in a game under way. They are ours."""

from dataclasses import replace

from voicegame.rules.ending import Outcome, decide, pass_turn
from voicegame.rules.events import Left, Skipped
from voicegame.rules.game import Game, Latecomer

HEAD_START = 3  # spaces


def with_head_start(game: Game, player: int, spaces: int) -> Game:
    starts = tuple(spaces if each == player else game.head_start(each) for each in range(game.players))
    return replace(game, head_starts=starts if any(starts) else ())


def with_seats(game: Game, players: int) -> Game:
    """The last seat is added or taken away, before it has had a turn. Alone, nobody has a head start."""
    starts = (*game.head_starts, *[0] * players)[:players] if players > 1 else ()
    game = replace(game, players=players, head_starts=starts if any(starts) else (), left=game.left - {players})
    game = game if game.starter < players else replace(game, starter=0)
    return game if game.player < players else replace(game, player=game.turn_order[0])


def with_latecomer(game: Game, latecomer: Latecomer) -> Game:
    """Whoever sat there, who can only be the robot, moves up one."""
    seat = latecomer.player

    def moved(player: int) -> int:
        return player + (player >= seat)

    starts = game.head_starts
    return replace(
        game,
        players=game.players + 1,
        player=moved(game.player),
        starter=moved(game.starter),
        tokens=tuple(replace(token, player=moved(token.player)) for token in game.tokens),
        teams=tuple(replace(team, player=moved(team.player)) for team in game.teams),
        left=frozenset(map(moved, game.left)),
        head_starts=starts and (*starts[:seat], 0, *starts[seat:]),
        latecomers=(*game.latecomers, latecomer),
    )


def spaces_missed(game: Game, latecomer: int) -> int:
    """For each round that they have missed, what a turn has brought the others on average."""
    gains = [*(token.space for token in game.tokens), *(team.points for team in game.teams)]
    rounds = len(game.tokens_of(game.player)) + len(game.teams_of(game.player))
    missed = rounds + (latecomer not in game.later_this_round)
    return round(missed * sum(gains) / len(gains)) if gains else 0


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
