"""A name that is given once the game is on the table."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.house import HeadStart
from voicegame.dialogue.facts.players import CannotSay, Greeted
from voicegame.dialogue.facts.setup import Seated
from voicegame.dialogue.players.seats import remember, reseat, speakers_seat
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import lay_out
from voicegame.dialogue.turns.ending import record_result, take_back_result
from voicegame.family.looks import with_own_looks
from voicegame.family.player import Help, Player
from voicegame.language.sayable import can_say


def seat_for(reply: Reply, command: Command, name: str) -> int:
    """Children give their names one after another, whoever is to play."""
    lineup, speaker = reply.match.lineup, speakers_seat(reply)
    if name in lineup.names:
        return lineup.names.index(name)
    if command.number is not None:
        return command.number - 1
    return next((seat for seat in (speaker, *range(lineup.people)) if not lineup.is_named(seat)), speaker)


def ousts(reply: Reply, seat: int | None, names: tuple[str, ...]) -> bool:
    return seat is not None and reply.match.lineup.is_named(seat) and reply.match.lineup.name(seat) not in names


def name_seat(reply: Reply, seat: int, name: str, newcomer: bool) -> None:
    before = reply.match.lineup
    ousted = before.name(seat) if ousts(reply, seat, (name,)) else ""
    if newcomer:
        player = Player(name) if ousted else _with_what_the_colour_had(reply, name, before.name(seat))
        remember(
            reply, with_own_looks(replace(player, colour=before.colour(seat)), reply.settings.roster, before.seat(seat))
        )
    names = [*before.names, *[""] * (seat + 1 - len(before.names))]
    names[seat] = name
    reseat(reply, replace(before, names=tuple(names)))
    if reply.game.over and not ousted:  # the game that has just ended was theirs
        take_back_result(reply)
        record_result(reply)
    after = reply.match.lineup
    reply.tell(Greeted(name, seat, ousted) if can_say(after.seat(seat).say_like or name) else CannotSay(name))
    if any(after.colour(other) != before.colour(other) for other in range(after.players) if other != seat):
        reply.tell(Seated())
    spaces = reply.settings.roster.player(name).head_start
    if not reply.match.begun and after.players > 1 and spaces != reply.game.head_start(seat):
        lay_out(reply, after)
        if spaces:
            reply.tell(HeadStart(seat, spaces))


def _with_what_the_colour_had(reply: Reply, name: str, colour: str) -> Player:
    """What was chosen for Red was chosen for this child. Red's earlier games may have been anybody's."""
    had = reply.settings.roster.player(colour)
    if reply.settings.roster.find(colour):
        remember(reply, replace(had, less_talking=None, help=Help.USUAL, head_start=0))
    lessons = reply.settings.lessons
    return Player(name, lessons=lessons, less_talking=had.less_talking, help=had.help, head_start=had.head_start)
