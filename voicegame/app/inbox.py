"""What other threads send to the session."""

import queue
from dataclasses import dataclass

from voicegame.problem import Notice
from voicegame.recognition.outcomes import Outcome

LONGEST_LINE = 500


@dataclass(frozen=True)
class Typed:
    """A line from the keyboard, or a tap on the board."""

    line: str


@dataclass(frozen=True)
class Spoken:
    outcome: Outcome
    over_narrator: bool


@dataclass(frozen=True)
class Narrated:
    """The narrator has come to the end of its script."""


@dataclass(frozen=True)
class Stop:
    pass


Message = Typed | Spoken | Narrated | Notice | Stop
Inbox = queue.Queue[Message]
