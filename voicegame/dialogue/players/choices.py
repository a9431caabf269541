"""What each player chooses for themselves: a colour, a shape, and how much talk and help."""

from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.facts.players import HelpChosen, LooksChosen, LooksOffered, TalkChosen
from voicegame.dialogue.players.seats import player_meant, remember, reseat
from voicegame.dialogue.reply import Reply
from voicegame.family.changes import recolour
from voicegame.family.lineup import COLOURS, SHAPES
from voicegame.family.player import Help, Player

_MORE = {Help.LESS: Help.USUAL, Help.USUAL: Help.MORE, Help.MORE: Help.MORE}
_LESS = {Help.MORE: Help.USUAL, Help.USUAL: Help.LESS, Help.LESS: Help.LESS}


def choose_looks(reply: Reply, command: Command) -> None:
    if not (player := player_meant(reply, command)):
        return
    shapes, wanted = command.verb is Verb.SHAPE, "".join(command.names)
    owners = _owners(reply, shapes)
    if not wanted or owners.get(wanted, player.name) != player.name:
        free = tuple(each for each in (SHAPES if shapes else COLOURS) if each not in owners)
        reply.tell(LooksOffered(free, shapes, wanted, owners.get(wanted, "")))
    elif reply.conversation.match:
        _change_at_the_table(reply, player, shapes, wanted)
    else:
        player = replace(player, shape=wanted) if shapes else replace(player, colour=wanted)
        remember(reply, player)
        reply.tell(LooksChosen(player.name, player.colour, player.shape))


def choose_help(reply: Reply, command: Command) -> None:
    if player := player_meant(reply, command):
        wanted = (_MORE if command.verb is Verb.MORE_HELP else _LESS)[player.help]
        remember(reply, replace(player, help=wanted))
        reply.tell(HelpChosen(player.name, wanted))


def choose_talk(reply: Reply, command: Command) -> None:
    if player := player_meant(reply, command):
        less = command.verb is Verb.LESS_TALKING_FOR
        remember(reply, replace(player, less_talking=less))
        reply.tell(TalkChosen(player.name, less))


def follow_the_familys_talk(reply: Reply) -> None:
    """A plain "less talking" or "more talking" must be heard to work, whatever those here have chosen."""
    if match := reply.conversation.match:
        for player in filter(None, map(reply.settings.roster.find, match.lineup.everybody)):
            remember(reply, replace(player, less_talking=None))


def _owners(reply: Reply, shapes: bool) -> dict[str, str]:
    if not (match := reply.conversation.match):
        return {}
    look = match.lineup.shape if shapes else match.lineup.colour
    return {look(seat): name for seat, name in enumerate(match.lineup.everybody)}


def _change_at_the_table(reply: Reply, player: Player, shapes: bool, wanted: str) -> None:
    lineup = reply.match.lineup
    seat = [name.casefold() for name in lineup.everybody].index(player.name.casefold())
    if shapes:
        remember(reply, replace(player, shape=wanted))
    elif player.named:
        remember(reply, replace(player, colour=wanted))
    else:  # their colour is their name
        reply.settings = recolour(reply.settings, seat, player.name, wanted.capitalize())
        lineup = lineup.with_name(seat, "")
    reseat(reply, lineup)
    lineup = reply.match.lineup
    reply.tell(LooksChosen(player.name, lineup.colour(seat), lineup.shape(seat)))
