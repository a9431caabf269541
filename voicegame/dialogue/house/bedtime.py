"""Ending sooner, with a winner, and passing a turn over."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.house import About, HouseRemark, PlayerNews
from voicegame.dialogue.facts.refusals import Refused
from voicegame.dialogue.house.switching import tell_last_round
from voicegame.dialogue.house.wishing import undoable
from voicegame.dialogue.players.seats import seat_named
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.turns.playing import carry_on, finish_robots_turn
from voicegame.rules import house
from voicegame.rules.moves import Reason
from voicegame.table.moving import laid_out
from voicegame.table.ruling import is_open


def call_last_round(reply: Reply, _: Command) -> None:
    if turns_remain(reply):
        with undoable(reply):
            reply.table = replace(reply.table, game=replace(reply.game, last_round_called=True))
        tell_last_round(reply)


def skip_turn(reply: Reply, command: Command) -> None:
    finish_robots_turn(reply)
    if not turns_remain(reply):
        return
    if len(reply.game.turn_order) == 1:
        reply.tell(HouseRemark.NEEDS_OTHERS)
    elif command.number not in (None, reply.game.player + 1):
        if (player := seat_named(reply, command, reply.game.player)) is not None:
            reply.tell(PlayerNews(About.HAS_LEFT if player in reply.game.left else About.SKIPS_LATER, player))
    else:
        reply.tell(PlayerNews(About.SKIPS, reply.game.player))
        game, events = house.skip_turn(reply.game)
        carry_on(reply, laid_out(reply.table, game, events), events)


def turns_remain(reply: Reply) -> bool:
    """If none do, the players are told so."""
    if not is_open(reply.table):
        reply.tell(Refused(Reason.GAME_OVER) if reply.game.over else HouseRemark.NOT_IN_A_TIE)
    return is_open(reply.table)
