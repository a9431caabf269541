"""What the listener reports. Each utterance is a Began, any number of Leanings, and one Settled."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.commands.command import Command


@dataclass(frozen=True)
class Began:
    """Somebody has started to speak."""


@dataclass(frozen=True)
class Leaning:
    """The speaker has stopped, and so far it sounds like this command. It may still grow or be taken back."""

    command: Command


class Verdict(Enum):
    ACT = auto()
    ASK = auto()  # "Did you say Hulk?"
    MISS = auto()  # meant for the game, but not understood
    IGNORE = auto()  # talk, or noise


@dataclass(frozen=True)
class Settled:
    verdict: Verdict
    text: str
    command: Command | None = None  # with ACT and ASK
    attempt: bool = False  # it was ignored, but may well have been a try at a command


Outcome = Began | Leaning | Settled
