"""Settings that are changed by asking."""

from dataclasses import replace

from voicegame.commands.command import Verb
from voicegame.dialogue.reply import Reply
from voicegame.family.settings import SPEEDS, VOLUMES
from voicegame.table.match import Table

_DIALS = {
    Verb.SLOWER: ("speed", -1, SPEEDS),
    Verb.FASTER: ("speed", 1, SPEEDS),
    Verb.QUIETER: ("voice_volume", -1, VOLUMES),
    Verb.LOUDER: ("voice_volume", 1, VOLUMES),
    Verb.EFFECTS_QUIETER: ("effects_volume", -1, VOLUMES),
    Verb.EFFECTS_LOUDER: ("effects_volume", 1, VOLUMES),
}
_SWITCHES = {
    Verb.LESS_TALKING: ("less_talking", True),
    Verb.MORE_TALKING: ("less_talking", False),
    Verb.EQUAL_TURNS_ON: ("equal_turns", True),
    Verb.EQUAL_TURNS_OFF: ("equal_turns", False),
    Verb.CLEVER_ROBOT: ("clever_robot", True),
    Verb.GENTLE_ROBOT: ("clever_robot", False),
    Verb.SCREEN_READER_ON: ("screen_reader", True),
    Verb.SCREEN_READER_OFF: ("screen_reader", False),
}
SETTING_VERBS = {*_DIALS, *_SWITCHES}


def change_setting(reply: Reply, verb: Verb) -> None:
    key = f"setting.{verb.name.lower().replace('_', '-')}"
    if verb in _DIALS:
        name, change, levels = _DIALS[verb]
        level = getattr(reply.talk.settings, name) + change
        if level not in levels:
            reply.say(f"{key}-limit")
            return
        reply.remember(**{name: level})
        if name == "effects_volume":
            reply.sound("wild")
    else:
        name, on = _SWITCHES[verb]
        reply.remember(**{name: on})
        if name == "equal_turns":
            _set_equal_turns(reply, on)
    reply.say(key)


def _set_equal_turns(reply: Reply, on: bool) -> None:
    """It holds for the game in progress too, and undo doesn't take it back."""

    def changed(table: Table) -> Table:
        return replace(table, game=replace(table.game, equal_turns=on))

    reply.change(start=replace(reply.talk.start, equal_turns=False))
    if match := reply.talk.match:
        reply.change(match=replace(match, table=changed(match.table), history=tuple(map(changed, match.history))))
