"""House rules and seats change on the table that is there."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.rules import house
from voicegame.rules.game import Game, Latecomer
from voicegame.rules.house_rules import RULES, Holds
from voicegame.table.match import Match, Table
from voicegame.table.moving import laid_out

TableChange = Callable[[Table], Table]


def is_open(table: Table) -> bool:
    """Whether there are turns left for a rule to change."""
    return not (table.game.over or table.game.tied)


def takes_rule(table: Table, rule: str, on: bool) -> bool:
    """Otherwise it holds from the next game."""
    holds = RULES[rule].holds
    if holds is Holds.OFF_AT_ONCE and (table.game.rules[rule] or not on):
        return not table.game.over
    return holds is Holds.IN_EVERY_GAME or (is_open(table) and (holds is Holds.AT_ONCE or not table.begun))


def with_rule(table: Table, rule: str, on: bool) -> Table:
    game = table.game
    return replace(table, game=replace(game, rules=game.rules | {rule: on})) if takes_rule(table, rule, on) else table


def with_head_start(table: Table, seat: int, spaces: int) -> Table:
    takes_it = is_open(table) and table.game.players > 1
    return replace(table, game=house.with_head_start(table.game, seat, spaces)) if takes_it else table


def with_latecomer(table: Table, latecomer: Latecomer) -> Table:
    yahtzees = tuple(player + (player >= latecomer.player) for player in table.yahtzees)
    return replace(table, game=house.with_latecomer(table.game, latecomer), yahtzees=yahtzees)


def throughout(match: Match, change: TableChange) -> Match:
    """As if it had always been so, which puts it out of undo's reach."""
    history = tuple(replace(point, table=change(point.table)) for point in match.history)
    return replace(match, table=change(match.table), history=history)


def with_choices_of(later: Game, table: Table) -> Table:
    """An earlier table's dice and tokens, under a later one's rules and seats."""
    for latecomer in later.latecomers[len(table.game.latecomers) :]:
        table = with_latecomer(table, latecomer)
    game = house.with_seats(table.game, later.players)
    game = replace(
        game,
        rules=later.rules,
        starter=later.starter,
        player=game.player if game.starter == later.starter or table.begun else later.starter,
        head_starts=later.head_starts,
        last_round_called=later.last_round_called,
        left=game.left & later.left,
    )
    table = replace(table, game=game)
    for player in sorted(later.left - game.left):
        table = after_leaving(table, house.leave(table.game, player)[0])
    return table


def after_leaving(table: Table, game: Game) -> Table:
    """The dice stay as they lie, unless the turn has passed."""
    same_turn = (game.player, game.rolls) == (table.game.player, table.game.rolls)
    return replace(table, game=game) if same_turn else laid_out(table, game, ())


def with_player_back(match: Match, player: int) -> Table:
    """If nobody has moved since they left, they still have their turn and its dice."""
    table = match.table
    wanted = replace(table.game, left=table.game.left - {player})
    for point in reversed(match.history):
        if point.moved:
            break
        if player not in point.table.game.left:
            return with_choices_of(wanted, point.table)
    return replace(table, game=wanted)
