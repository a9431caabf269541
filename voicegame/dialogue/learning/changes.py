"""Changing what is known of a player's speech."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from voicegame.commands.command import Command
from voicegame.commands.examples import Example, with_example
from voicegame.dialogue.facts.learning import VoiceForgotten
from voicegame.dialogue.learning.tries import Tries
from voicegame.dialogue.players.seats import player_meant, remember
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.states import ForgetVoiceCheck, SayAfterMe
from voicegame.family.learned import Learned


def note(reply: Reply, name: str, **changes: Any) -> None:
    player = reply.settings.roster.player(name)
    if (learned := replace(player.learned, **changes)) != player.learned:
        remember(reply, replace(player, learned=learned))


def learn(reply: Reply, name: str, example: Example) -> None:
    note(reply, name, examples=with_example(reply.settings.roster.player(name).learned.examples, example))


def unlearn(reply: Reply, wrong: Collection[Example | None]) -> None:
    """The other examples of those commands may be as wrong, so they count for less until one is confirmed.

    They are looked for with every player, since one may have been renamed meanwhile.
    """
    imprints = {each.imprint for each in wrong if each}
    for player in reply.settings.roster.players:
        examples = player.learned.examples
        doubted = {each.words for each in examples if each.imprint in imprints}
        left = (each for each in examples if each.imprint not in imprints)
        note(reply, player.name, examples=tuple(replace(e, sure=False) if e.words in doubted else e for e in left))


def ask_to_forget(reply: Reply, command: Command) -> None:
    if player := player_meant(reply, command):
        reply.interrupt(ForgetVoiceCheck(player.name))


def forget_voice(reply: Reply, name: str) -> None:
    if player := reply.settings.roster.find(name):
        remember(reply, replace(player, learned=Learned(), keeps_voice=False))
    reply.conversation = replace(reply.conversation, tries=Tries())
    reply.close(SayAfterMe)
    reply.erases_voice = True
    reply.tell(VoiceForgotten(name))
