"""Facts about the players who are remembered, and about their old games."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.dialogue.facts.fact import Fact
from voicegame.family.player import Help
from voicegame.family.results import Result


class PlayersRemark(Fact, Enum):
    NAME_NOT_CAUGHT = auto()
    WHO_FIRST = auto()  # it is not known yet whom this would be for
    GAME_UNDER_WAY = auto()
    NOT_AT_THE_TABLE = auto()
    NO_RESULT = auto()
    NO_OLD_GAME = auto()
    NO_OLDER_GAME = auto()
    OLDER_GAMES_TOO = auto()


@dataclass(frozen=True)
class Greeted(Fact):
    name: str
    seat: int | None = None  # None before the game
    instead_of: str = ""


@dataclass(frozen=True)
class CannotSay(Fact):
    name: str


@dataclass(frozen=True)
class SaidLike(Fact):
    name: str
    spelling: str


@dataclass(frozen=True)
class NameRefused(Fact):
    reason: str


@dataclass(frozen=True)
class LooksChosen(Fact):
    name: str
    colour: str | None
    shape: str | None


@dataclass(frozen=True)
class LooksOffered(Fact):
    free: tuple[str, ...]
    shapes: bool  # or colours
    wanted: str = ""
    owner: str = ""  # who has what was wanted


@dataclass(frozen=True)
class HelpChosen(Fact):
    name: str
    help: Help


@dataclass(frozen=True)
class TalkChosen(Fact):
    name: str
    less: bool


@dataclass(frozen=True)
class Record(Fact):
    name: str


@dataclass(frozen=True)
class LastResult(Fact):
    result: Result


@dataclass(frozen=True)
class Deleted(Fact):
    name: str


@dataclass(frozen=True)
class Unknown(Fact):
    name: str
