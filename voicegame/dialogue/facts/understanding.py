"""What the game says before it asks whether a move was meant."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.dialogue.facts.fact import Fact
from voicegame.rules.dice import Face
from voicegame.rules.scoring import Target


class Comment(Fact, Enum):
    NEXT_TURN = auto()
    ONLY_CHOICE = auto()
    ONE_AT_A_TIME = auto()
    MY_PICK = auto()
    IF_ALONE = auto()


@dataclass(frozen=True)
class Waiting(Fact):
    """The game has paused for somebody who needs the toilet, or dinner."""


@dataclass(frozen=True)
class Admired(Fact):
    """The child has told what the dice show."""

    hero: Face


@dataclass(frozen=True)
class WouldLose(Fact):
    target: Target


@dataclass(frozen=True)
class WouldScoreLess(Fact):
    hero: Face
    best: Target
