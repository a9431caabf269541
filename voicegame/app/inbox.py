"""What other threads send to the session."""

import queue
from dataclasses import dataclass

from voicegame.commands.command import Command
from voicegame.dialogue.inputs import Adjusted
from voicegame.problem import Notice
from voicegame.recognition.outcomes import Outcome

LONGEST_LINE = 500


@dataclass(frozen=True)
class Typed:
    line: str


@dataclass(frozen=True)
class Tapped:
    command: Command


@dataclass(frozen=True)
class Hush:
    """Show the rest of the narration without speaking it."""


@dataclass(frozen=True)
class SayAgain:
    """For a player who is stepping through what was said."""

    texts: tuple[str, ...]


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


Message = Typed | Tapped | Spoken | Adjusted | Hush | SayAgain | Narrated | Notice | Stop
Inbox = queue.Queue[Message]
