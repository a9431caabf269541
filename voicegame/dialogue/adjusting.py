"""What a change on the parents' page does to the game that is on the table."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.facts.setup import SettingChanged
from voicegame.dialogue.facts.theme import NewHeroes
from voicegame.dialogue.house.fairness import take_own_head_start
from voicegame.dialogue.house.switching import announce, set_rule
from voicegame.dialogue.obeying import obey
from voicegame.dialogue.players import editing
from voicegame.dialogue.reply import Reply
from voicegame.family.player import Player
from voicegame.family.settings import Settings
from voicegame.problem import Problem
from voicegame.rules.house_rules import RULES
from voicegame.table.match import Match
from voicegame.table.ruling import throughout
from voicegame.themes.theme import Theme

# By the setting's name: the verb for less or off, and the verb for more or on.
_SHOWN_BY_EAR = {
    "speed": (Verb.SLOWER, Verb.FASTER),
    "voice_volume": (Verb.QUIETER, Verb.LOUDER),
    "effects_volume": (Verb.EFFECTS_QUIETER, Verb.EFFECTS_LOUDER),
    "screen_reader": (Verb.SCREEN_READER_OFF, Verb.SCREEN_READER_ON),
}


def settings_in_force(now: Conversation) -> Settings:
    return replace(now.settings, rules=now.rules)


def adjust_settings(reply: Reply, change: Callable[[Settings], Settings]) -> None:
    """A house rule does to the present game what asking for it aloud does, but no undo takes it back."""
    before = settings_in_force(reply.conversation)
    wanted = change(before)
    reply.settings = replace(wanted, rules=reply.settings.rules)
    for rule in RULES:
        if wanted.rules[rule] != before.rules[rule]:
            set_rule(reply, rule, wanted.rules[rule])
            announce(reply, rule, wanted.rules[rule])
    for name, verbs in _SHOWN_BY_EAR.items():
        if (value := getattr(wanted, name)) != getattr(before, name):
            reply.tell(SettingChanged(verbs[value > getattr(before, name)]))


def adjust_player(reply: Reply, name: str, change: Callable[[Player], Player]) -> None:
    """Raises Problem."""
    known = reply.settings.roster.player(name)
    changed = change(known)
    name = editing.change(reply, name, changed)
    reply.erases_voice |= known.keeps_voice and not changed.keeps_voice
    if changed.head_start != known.head_start:
        take_own_head_start(reply, name)


def seat_player(reply: Reply, seat: int, name: str) -> None:
    """For a child whose name the game could not catch. Raises Problem."""
    match = reply.conversation.match
    if not match or seat >= match.lineup.people or not reply.settings.roster.find(name) or name in match.lineup.names:
        raise Problem("The players have changed meanwhile. Choose again.")
    obey(reply, Command(Verb.NAME_SEAT, number=seat + 1, names=(name,)))


def use_theme(reply: Reply, key: str | None, theme: Theme) -> None:
    """For this game and the next. `key` is how the settings remember it."""
    reply.settings = replace(reply.settings, theme=key)
    reply.conversation = replace(reply.conversation, start=replace(reply.conversation.start, theme=theme))
    if match := reply.conversation.shown_match:
        reply.show(_rethemed(match, theme))
    reply.tell(NewHeroes())


def _rethemed(match: Match, theme: Theme) -> Match:
    """The dice and tokens stay where they are. The team tokens change too, until the first has been drawn."""
    if theme.team_tokens == match.theme.team_tokens or match.table.game.teams:
        return replace(match, theme=theme)
    pile = match.table.chance.shuffled(theme.team_tokens)
    return throughout(replace(match, theme=theme), lambda table: replace(table, game=replace(table.game, pile=pile)))
