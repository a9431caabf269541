"""Facts about the villain, the album, counting aloud and bedtime."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.dialogue.facts.fact import Fact
from voicegame.dialogue.states import ChildCounts


@dataclass(frozen=True)
class VillainsTurn(Fact):
    steps: int  # minus one is a step back


@dataclass(frozen=True)
class WhereTheVillainIs(Fact):
    pass


@dataclass(frozen=True)
class NewSticker(Fact):
    sticker: str
    players: tuple[int, ...]


@dataclass(frozen=True)
class Album(Fact):
    name: str


class Tried(Enum):
    BEGINS = auto()
    ON_THE_WAY = auto()
    RIGHT = auto()
    STARTED_OFF = auto()  # the narrator says the next number, and the child goes on
    SHOWN = auto()  # the narrator counts it all


@dataclass(frozen=True)
class Counted(Fact):
    count: ChildCounts  # as it stood before
    how: Tried
    reached: int
    slipped: bool = False


@dataclass(frozen=True)
class BedtimeSet(Fact):
    games: int | None = None  # counting the one on the table
    minutes: int | None = None


class BedtimeRemark(Fact, Enum):
    LAST_GAME = auto()
    GOODNIGHT = auto()
    NO_BEDTIME = auto()
