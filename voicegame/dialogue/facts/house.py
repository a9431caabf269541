"""Facts about house rules."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.dialogue.facts.fact import Fact


class HouseRemark(Fact, Enum):
    NEXT_GAME = auto()
    FAIR_PLAY = auto()
    NO_HEAD_START = auto()
    ROBOT_JOINS = auto()
    ROBOT_JOINS_LATER = auto()
    ROBOT_RESTS = auto()
    ROBOT_RESTS_LATER = auto()
    ROBOT_IS_PLAYING = auto()
    NO_SEAT_FOR_ROBOT = auto()
    NO_SUCH_PLAYER = auto()
    NEEDS_OTHERS = auto()
    NOT_IN_A_TIE = auto()
    TOO_LATE_TO_JOIN = auto()
    TABLE_IS_FULL = auto()
    RESTING = auto()


@dataclass(frozen=True)
class RuleSet(Fact):
    rule: str
    on: bool
    later: bool = False  # from the next game


class About(Enum):
    BEGINS = auto()
    BEGINS_NEXT_GAME = auto()
    SKIPS = auto()
    SKIPS_LATER = auto()
    LEAVES = auto()
    HAS_LEFT = auto()
    COMES_BACK = auto()
    IS_PLAYING = auto()
    JOINS = auto()
    CATCHES_UP = auto()


@dataclass(frozen=True)
class PlayerNews(Fact):
    about: About
    player: int


@dataclass(frozen=True)
class HeadStart(Fact):
    player: int
    spaces: int


@dataclass(frozen=True)
class LastRound(Fact):
    players: tuple[int, ...]  # who still have a turn
