"""Facts about starting, stopping and settings."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.commands.command import Verb
from voicegame.dialogue.facts.fact import Fact


class Remark(Fact, Enum):
    HELLO = auto()
    OKAY = auto()
    TOO_MANY_PLAYERS = auto()
    NOT_STARTED = auto()
    ANSWER_FIRST = auto()
    NO_NUMBER_NEEDED = auto()
    NEW_GAME = auto()
    ANOTHER_GAME = auto()
    WELCOME_BACK = auto()
    BACK_IN_A_TIE = auto()
    PAUSED = auto()
    PLAYING_ON = auto()
    GOODBYE = auto()


@dataclass(frozen=True)
class PeopleCounted(Fact):
    people: int


@dataclass(frozen=True)
class Seated(Fact):
    """Who has which colour, and who begins."""


@dataclass(frozen=True)
class SettingChanged(Fact):
    verb: Verb
    at_limit: bool = False
