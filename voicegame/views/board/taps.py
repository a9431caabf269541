"""What a tap means. A page sends back the name of a command that the game has given it, so nothing is parsed."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from voicegame.commands.command import SWITCHES, Command, Pick, Verb, verbs_changing
from voicegame.commands.notation import plain_form
from voicegame.commands.traits import Changes
from voicegame.rules.dice import DICE, HEROES
from voicegame.themes.theme import Theme

# Questions and settings, which may be tapped again and again.
REPEATABLE = {
    *(Verb.REPEAT, Verb.DICE, Verb.SCORES, Verb.TURN, Verb.HINT, Verb.RULES, Verb.CARD, Verb.SPACES),
    *(Verb.ALBUM, Verb.VILLAIN, Verb.WHAT_NOW),
    *(Verb.PAUSE, Verb.RESUME, Verb.NEW_GAME, Verb.QUIT),
    *verbs_changing(Changes.SETTINGS),
    *SWITCHES,
}
# Moves that have a key or a button of their own, which works even when the game must then say why not.
STANDING_MOVES = (
    *map(Command, (Verb.ROLL, Verb.SCORE_TEAM, Verb.UNDO, Verb.YES, Verb.NO, Verb.LAST_ROUND, Verb.SKIP)),
    *map(Command, (Verb.OLD_GAME, Verb.CHANGE_PLAYERS, Verb.LATECOMER, Verb.NO_BEDTIME)),
    *(Command(Verb.MORE_GAMES, number=games) for games in (0, 2)),
    Command(Verb.MORE_MINUTES, number=10),
    *(Command(Verb.SCORE, (Pick(hero),)) for hero in HEROES),
    *(Command(Verb.HOLD, number=position + 1) for position in range(DICE)),
)


class Taps:
    def __init__(self) -> None:
        self._commands = {_name(command): command for command in (*map(Command, REPEATABLE), *STANDING_MOVES)}

    def meaning(self, name: str) -> Command | None:
        return self._commands.get(name)

    def offer(self, part: object, theme: Theme) -> Any:
        """A scene, or a part of one, as JSON. Each command goes as its plain form, beside the name that taps it."""
        if isinstance(part, tuple):
            return [self.offer(each, theme) for each in part]
        return dict(self._entries(part, theme)) if is_dataclass(part) else part

    def _entries(self, part: Any, theme: Theme) -> Iterator[tuple[str, Any]]:
        for field in fields(part):
            value = getattr(part, field.name)
            if isinstance(value, Command):
                self._commands[_name(value)] = value
                yield from (("tap", _name(value)), (field.name, plain_form(value, theme)))
            else:
                yield field.name, self.offer(value, theme)


def _name(command: Command) -> str:
    """For example "roll_all", "hold:3" or "score:1"."""
    picks = [f"{pick.face}x{pick.count}" if pick.count else str(pick.face) for pick in command.picks]
    others = [field for field in fields(command) if field.name not in ("verb", "picks")]
    values = [str(value) for field in others if (value := getattr(command, field.name)) != field.default]
    return ":".join([command.verb.name.lower(), *picks, *values])
