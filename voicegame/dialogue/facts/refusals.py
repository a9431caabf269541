"""Why nothing changed, or what was taken back."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.dialogue.facts.fact import Fact
from voicegame.rules.dice import Face
from voicegame.rules.moves import Reason


@dataclass(frozen=True)
class Refused(Fact):
    reason: Reason
    face: Face | None = None
    showing: int = 0  # how many of it there are


class Snag(Fact, Enum):
    NOTHING_TO_SCORE = auto()
    NO_SUCH_POSITION = auto()
    NOTHING_TO_UNDO = auto()


@dataclass(frozen=True)
class TakenBack(Fact):
    pass
