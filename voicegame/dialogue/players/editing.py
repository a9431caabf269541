"""Changing and deleting a player, wherever their name stands: on the table, in a question, in an old game."""

from dataclasses import replace

from voicegame.commands.command import Command
from voicegame.dialogue.facts.players import Deleted, Unknown
from voicegame.dialogue.players.seats import gathered, reseat
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import (
    DeletePlayerCheck,
    ForgetVoiceCheck,
    HowManyPlayers,
    IsThatEverybody,
    PracticeOffer,
    SayAfterMe,
)
from voicegame.family.changes import change_player, delete_player, renamed_in
from voicegame.family.names import written_name
from voicegame.family.player import Player


def change(reply: Reply, name: str, changed: Player) -> str:
    """Gives their name as it is now written. Raises Problem, having changed nothing."""
    before = reply.settings.roster
    reply.settings = change_player(reply.settings, name, changed)
    place = before.players.index(before.player(name))
    _rename(reply, before.players[place].name, new := reply.settings.roster.players[place].name)
    return new


def delete(reply: Reply, name: str) -> None:
    """Raises Problem, having changed nothing."""
    name = reply.settings.roster.player(name).name
    reply.settings = delete_player(reply.settings, name)
    _rename(reply, name, "")


def ask_to_delete(reply: Reply, command: Command) -> None:
    name = written_name(reply.settings.roster, command.names[0])
    if reply.settings.roster.find(name):
        reply.interrupt(DeletePlayerCheck(name))
    else:
        reply.tell(Unknown(name))


def delete_as_asked(reply: Reply, name: str) -> None:
    if reply.settings.roster.find(name):  # the parents' page may have been quicker
        delete(reply, name)
    reply.tell(Deleted(name))


def _rename(reply: Reply, old: str, new: str) -> None:
    now = reply.conversation
    if old != new:
        reply.renamed.append((old, new))
        for about_a_voice in (PracticeOffer, SayAfterMe, ForgetVoiceCheck):
            reply.close(about_a_voice)
        now = reply.conversation
        names = tuple(new if name == old else name for name in now.start.names)
        reply.conversation = replace(now, start=replace(now.start, names=names))
    if now.shown_match:
        reseat(reply, renamed_in(now.shown_match.lineup, old, new))
    elif old != new and old in gathered(reply):
        names = tuple(filter(None, (new if name == old else name for name in gathered(reply))))
        reply.enter(IsThatEverybody(names) if names else HowManyPlayers())
