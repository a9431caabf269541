"""Bedtime, after so many games or minutes. It comes at a game's end, and that game is known to be the last."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.facts.evening import BedtimeRemark, BedtimeSet
from voicegame.dialogue.house.wishing import undoable
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import Goodbye

WARNING = 3 * 60  # seconds, which are too few for another game
ANOTHER_DAY = 3 * 60 * 60  # after so long a bedtime is forgotten


def set_bedtime(reply: Reply, command: Command) -> None:
    now, number = reply.conversation, command.number or 0
    with undoable(reply):
        if command.verb is Verb.NO_BEDTIME:
            _set(reply, None, None)
            reply.tell(BedtimeRemark.NO_BEDTIME)
        elif command.verb is Verb.MORE_MINUTES:
            _set(reply, None, int(now.clock) + number * 60)
            reply.tell(BedtimeSet(minutes=number))
        else:
            games = max(number + bool(now.match and now.match.unfinished), 1)
            _set(reply, games, int(now.clock))
            reply.tell(BedtimeSet(games))


def warn_of_bedtime(reply: Reply) -> None:
    """As a game begins or goes on after a restart, and between its turns."""
    games, bedtime, clock = reply.settings.games_to_bedtime, reply.settings.bedtime, reply.conversation.clock
    if bedtime is None or games == 0 or clock > bedtime + ANOTHER_DAY:
        _set(reply, None, None)
    elif (games == 1 and not reply.events) or (games is None and clock >= bedtime - WARNING):
        _set(reply, 1, bedtime)
        reply.tell(BedtimeRemark.LAST_GAME)


def count_game(reply: Reply, games: int) -> None:
    """One that has ended, or minus one when its end is taken back."""
    if (left := reply.settings.games_to_bedtime) is not None:
        _set(reply, left - games, reply.settings.bedtime)


def say_goodnight_if_due(reply: Reply) -> None:
    if reply.settings.games_to_bedtime == 0:
        reply.tell(BedtimeRemark.GOODNIGHT)
        reply.enter(Goodbye())
        reply.asked = True


def _set(reply: Reply, games: int | None, bedtime: int | None) -> None:
    reply.settings = replace(reply.settings, games_to_bedtime=games, bedtime=bedtime)
