"""Settings that are changed by asking."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.commands.command import Verb
from voicegame.dialogue.facts.setup import SettingChanged
from voicegame.dialogue.players.choices import follow_the_familys_talk
from voicegame.dialogue.reply import Reply
from voicegame.family.settings import SPEEDS, VOLUMES, Settings

_CHANGES: dict[Verb, Callable[[Settings], Settings]] = {
    Verb.SLOWER: lambda now: replace(now, speed=now.speed - 1),
    Verb.FASTER: lambda now: replace(now, speed=now.speed + 1),
    Verb.QUIETER: lambda now: replace(now, voice_volume=now.voice_volume - 1),
    Verb.LOUDER: lambda now: replace(now, voice_volume=now.voice_volume + 1),
    Verb.EFFECTS_QUIETER: lambda now: replace(now, effects_volume=now.effects_volume - 1),
    Verb.EFFECTS_LOUDER: lambda now: replace(now, effects_volume=now.effects_volume + 1),
    Verb.LESS_TALKING: lambda now: replace(now, less_talking=True),
    Verb.MORE_TALKING: lambda now: replace(now, less_talking=False),
    Verb.CLEVER_ROBOT: lambda now: replace(now, clever_robot=True),
    Verb.GENTLE_ROBOT: lambda now: replace(now, clever_robot=False),
    Verb.SCREEN_READER_ON: lambda now: replace(now, screen_reader=True),
    Verb.SCREEN_READER_OFF: lambda now: replace(now, screen_reader=False),
}


def change_setting(reply: Reply, verb: Verb) -> None:
    wanted = _CHANGES[verb](reply.settings)
    possible = wanted.speed in SPEEDS and wanted.voice_volume in VOLUMES and wanted.effects_volume in VOLUMES
    if possible:
        reply.settings = wanted
    if verb in (Verb.LESS_TALKING, Verb.MORE_TALKING):
        follow_the_familys_talk(reply)
    reply.tell(SettingChanged(verb, at_limit=not possible))
