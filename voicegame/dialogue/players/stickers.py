"""Stickers go into the albums as they are earned, and come out again with undo."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.evening import Album, NewSticker
from voicegame.dialogue.players.records import players_asking
from voicegame.dialogue.reply import Reply
from voicegame.family.album import with_sticker
from voicegame.table.match import Match, Table


def award(reply: Reply, sticker: str, players: Iterable[int]) -> None:
    lineup, before = reply.match.lineup, reply.table
    people = (player for player in players if not lineup.is_robot(player))
    if new := tuple(each for each in people if sticker not in reply.settings.roster.player(lineup.name(each)).stickers):
        reply.table = replace(before, stickers=(*before.stickers, *((player, sticker) for player in new)))
        follow_the_table(reply, before)
        reply.tell(NewSticker(sticker, new))


def follow_the_table(reply: Reply, before: Table) -> None:
    roster, earned = reply.settings.roster, reply.table.stickers
    for seat, sticker in sorted(set(earned) ^ set(before.stickers)):
        roster = with_sticker(roster, reply.match.lineup.name(seat), sticker, has=(seat, sticker) in earned)
    reply.settings = replace(reply.settings, roster=roster)


def with_stickers_for_good(match: Match) -> Match:
    """For a game that was put away. The games since may have earned its stickers too, so undo leaves them."""
    history = tuple(replace(point, table=replace(point.table, stickers=())) for point in match.history)
    return replace(match, table=replace(match.table, stickers=()), history=history)


def tell_album(reply: Reply, command: Command) -> None:
    reply.tell(*map(Album, players_asking(reply, command)))
