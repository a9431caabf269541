"""What a change on the parents' page does to the game that is on the table."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.commands.command import Command, Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.facts.setup import SettingChanged
from voicegame.dialogue.facts.theme import NewHeroes
from voicegame.dialogue.obeying import obey
from voicegame.dialogue.players import editing
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.setup.beginning import lay_out
from voicegame.dialogue.states import ResumeOffer
from voicegame.family.player import Player
from voicegame.family.settings import Settings
from voicegame.problem import Problem
from voicegame.table.match import Match, Table
from voicegame.themes.theme import Theme

# By the setting's name: the verb for less or off, and the verb for more or on.
_AS_IF_SAID = {
    "equal_turns": (Verb.EQUAL_TURNS_OFF, Verb.EQUAL_TURNS_ON),
    "starter_rotates": (Verb.STARTER_STAYS, Verb.STARTER_ROTATES),
    "short_game": (Verb.FULL_GAME, Verb.SHORT_GAME),
    "counting_together": (Verb.COUNTING_OFF, Verb.COUNTING_ON),
    "real_dice": (Verb.REAL_DICE_OFF, Verb.REAL_DICE_ON),
}
_SHOWN_BY_EAR = {
    "speed": (Verb.SLOWER, Verb.FASTER),
    "voice_volume": (Verb.QUIETER, Verb.LOUDER),
    "effects_volume": (Verb.EFFECTS_QUIETER, Verb.EFFECTS_LOUDER),
    "screen_reader": (Verb.SCREEN_READER_OFF, Verb.SCREEN_READER_ON),
}


def settings_in_force(now: Conversation) -> Settings:
    """`--equal-turns` holds for one run, whatever is remembered."""
    return replace(now.settings, equal_turns=now.settings.equal_turns or now.start.equal_turns)


def adjust_settings(reply: Reply, change: Callable[[Settings], Settings]) -> None:
    """A house rule does to the present game just what asking for it aloud does."""
    in_force = settings_in_force(reply.conversation)
    before, wanted = vars(in_force), change(in_force)
    changes = {name: value for name, value in vars(wanted).items() if value != before[name]}
    for name, value in changes.items():
        if name in _AS_IF_SAID:
            obey(reply, Command(_AS_IF_SAID[name][value]))
    reply.settings = replace(reply.settings, **changes)
    for name, value in changes.items():
        if name in _SHOWN_BY_EAR:
            reply.tell(SettingChanged(_SHOWN_BY_EAR[name][value > before[name]]))


def adjust_player(reply: Reply, name: str, change: Callable[[Player], Player]) -> None:
    """Raises Problem. A head start holds at once if nobody has rolled yet, and otherwise from the next game."""
    known = reply.settings.roster.player(name)
    changed = change(known)
    editing.change(reply, name, changed)
    if changed.head_start != known.head_start and reply.conversation.playing and not reply.match.begun:
        lay_out(reply, reply.match.lineup)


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
    if isinstance(offer := reply.state.stage, ResumeOffer):
        reply.enter(ResumeOffer(_rethemed(offer.saved, theme)))
    elif reply.conversation.match:
        reply.match = _rethemed(reply.match, theme)
    reply.tell(NewHeroes())


def _rethemed(match: Match, theme: Theme) -> Match:
    """The dice and tokens stay where they are. The team tokens change too, until the first has been drawn."""
    if theme.team_tokens == match.theme.team_tokens or match.table.game.teams:
        return replace(match, theme=theme)
    pile = match.table.chance.shuffled(theme.team_tokens)

    def repiled(table: Table) -> Table:
        return replace(table, game=replace(table.game, pile=pile))

    return replace(match, theme=theme, table=repiled(match.table), history=tuple(map(repiled, match.history)))
