"""What the game says about learning a voice."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.commands.command import Command
from voicegame.dialogue.facts.fact import Fact


class PracticeRemark(Fact, Enum):
    BEGINS = auto()
    ONCE_MORE = auto()
    FINISHED = auto()
    STOPPED = auto()
    CANNOT = auto()


@dataclass(frozen=True)
class Praise(Fact):
    """For any try at all."""

    phrase: Command
    step: int


@dataclass(frozen=True)
class VoiceForgotten(Fact):
    name: str
