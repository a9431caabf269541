"""A name that is given once the game is on the table."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.players import CannotSay, Greeted
from voicegame.dialogue.facts.setup import Seated
from voicegame.dialogue.house.fairness import take_own_head_start
from voicegame.dialogue.players import editing
from voicegame.dialogue.players.seats import remember, reseat
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.turns.ending import record_result, take_back_result
from voicegame.family.changes import delete_player
from voicegame.family.looks import with_own_looks
from voicegame.family.player import Player
from voicegame.language.sayable import can_say
from voicegame.table.ruling import throughout


def seat_for(reply: Reply, command: Command, name: str) -> int:
    """Children give their names one after another, whoever is to play. A latecomer gives theirs on arriving."""
    lineup, speaker = reply.match.lineup, reply.conversation.speakers_seat
    if name in lineup.names:
        return lineup.names.index(name)
    if command.number is not None:
        return command.number - 1
    at_last_move = reply.match.moves[-1].game.latecomers if reply.match.moves else ()
    just_come = [late.player for late in reply.game.latecomers[len(at_last_move) :]]
    return next((seat for seat in (*just_come, speaker, *range(lineup.people)) if not lineup.is_named(seat)), speaker)


def ousts(reply: Reply, seat: int | None, names: tuple[str, ...]) -> bool:
    return seat is not None and reply.match.lineup.is_named(seat) and reply.match.lineup.name(seat) not in names


def name_seat(reply: Reply, seat: int, name: str, newcomer: bool) -> None:
    before = reply.match.lineup
    ousted = before.name(seat) if ousts(reply, seat, (name,)) else ""
    if reply.game.over and not ousted:  # the game that has just ended was theirs
        take_back_result(reply)
    if newcomer:
        _welcome(reply, seat, name, ousted=bool(ousted))
    if (ousted or not newcomer) and before.name(seat) != name:  # or undo would take stickers from the wrong album
        reply.match = throughout(
            reply.match, lambda table: replace(table, stickers=tuple(new for new in table.stickers if new[0] != seat))
        )
    reseat(reply, before.with_name(seat, name))
    if reply.game.over and not ousted:
        record_result(reply)
    after = reply.match.lineup
    reply.tell(Greeted(name, seat, ousted) if can_say(after.seat(seat).say_like or name) else CannotSay(name))
    if any(after.colour(other) != before.colour(other) for other in range(after.players) if other != seat):
        reply.tell(Seated())
    if not reply.match.begun:
        take_own_head_start(reply, name)


def _welcome(reply: Reply, seat: int, name: str, ousted: bool) -> None:
    """A child who has been Red until now keeps Red's games and choices."""
    lineup, roster = reply.match.lineup, reply.settings.roster
    had = Player(name) if ousted else roster.player(lineup.name(seat))
    player = with_own_looks(replace(had, name=name, colour=lineup.colour(seat)), roster, lineup.seat(seat))
    if ousted:
        remember(reply, player)
    else:
        reply.settings = delete_player(reply.settings, name)
        remember(reply, had)
        editing.change(reply, had.name, player)
