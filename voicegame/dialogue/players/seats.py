"""Whom a wish is about, and bringing the table up to date with it."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.house import HouseRemark
from voicegame.dialogue.facts.players import PlayersRemark
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import Gathering
from voicegame.family.changes import recolour
from voicegame.family.lineup import Lineup
from voicegame.family.player import Player
from voicegame.family.seating import seated


def gathered(reply: Reply) -> tuple[str, ...]:
    """Those who have said so far that they will play."""
    return reply.state.stage.names if isinstance(reply.state.stage, Gathering) else ()


def player_meant(reply: Reply, command: Command) -> Player | None:
    """With None, the players have been told why."""
    if not reply.conversation.match:
        if names := gathered(reply):
            return reply.settings.roster.player(names[-1])
        reply.tell(PlayersRemark.WHO_FIRST)
        return None
    seat = reply.conversation.speakers_seat if command.number is None else command.number - 1
    if seat not in range(reply.match.lineup.people):
        reply.tell(PlayersRemark.NOT_AT_THE_TABLE)
        return None
    return reply.settings.roster.player(reply.match.lineup.name(seat))


def seat_named(reply: Reply, command: Command, usual: int) -> int | None:
    """With None, the players have been told why."""
    player = usual if command.number is None else command.number - 1
    if player in range(reply.game.players):
        return player
    reply.tell(HouseRemark.NO_SUCH_PLAYER)
    return None


def remember(reply: Reply, player: Player) -> None:
    reply.settings = replace(reply.settings, roster=reply.settings.roster.with_player(player))


def reseat(reply: Reply, lineup: Lineup) -> None:
    """Names and looks change in the game that is shown. Whoever goes by a colour and loses it keeps their games."""
    match, after = reply.conversation.shown_match, seated(lineup, reply.settings.roster)
    assert match
    for seat in range(after.people):
        old, new = lineup.name(seat), after.name(seat)
        if old != new and reply.settings.roster.player(new).seat != seat:
            reply.settings = recolour(reply.settings, seat, old, new)
    reply.show(replace(match, lineup=after))
    reply.settings = replace(reply.settings, lineup=after)
    if (start := reply.conversation.start).lineup:
        reply.conversation = replace(reply.conversation, start=replace(start, lineup=after))
