"""What the house rules share: a change that can be undone, and the player whom it is about."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.house import HouseRule
from voicegame.dialogue.reply import Reply
from voicegame.family.personal import with_head_start
from voicegame.rules.game import Game


def change_rules(reply: Reply, game: Game) -> None:
    if game != reply.game:
        table = replace(reply.table, game=game)
        reply.match = replace(reply.match, table=table, history=(*reply.match.history, reply.table))


def take_back_rules(reply: Reply, undone: Game) -> None:
    """A rule that is undone is not remembered for later games either."""
    game, lineup = reply.game, reply.match.lineup
    if game.short != undone.short:
        reply.settings = replace(reply.settings, short_game=game.short)
    for player in range(lineup.people):
        if game.head_start(player) != undone.head_start(player):
            reply.settings = with_head_start(reply.settings, lineup.name(player), game.head_start(player))


def seat_named(reply: Reply, command: Command, usual: int) -> int | None:
    player = usual if command.number is None else command.number - 1
    if player in range(reply.game.players):
        return player
    reply.tell(HouseRule.NO_SUCH_PLAYER)
    return None
