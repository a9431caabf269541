"""The reasons for a hint."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.dialogue.facts.fact import Fact
from voicegame.rules.scoring import Target


class Why(Enum):
    LATER = auto()
    FRESH_DICE = auto()
    MIXTURE = auto()
    TEAM = auto()
    NEAR_TEAM = auto()
    NOT_THE_TEAM = auto()
    MORE_ROOM = auto()
    COULD_GET_MORE = auto()
    ZERO = auto()
    SAVES_A_ROW = auto()
    MOST_SPACES = auto()
    GOOD_ENOUGH = auto()


@dataclass(frozen=True)
class Because(Fact):
    why: Why
    aim: Target | None = None
