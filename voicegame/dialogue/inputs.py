"""What the dialogue answers."""

from collections.abc import Callable
from dataclasses import dataclass, field

from voicegame.commands.command import Command
from voicegame.commands.manner import Manner
from voicegame.dialogue.reply import Reply


@dataclass(frozen=True)
class Launched:
    """The program has started."""


@dataclass(frozen=True)
class Told:
    command: Command | None  # None: it is no command, and may not have been for the game
    manner: Manner = field(default_factory=Manner)
    echo: Command | None = None  # the words were the end of the narrator's invitation to say this


@dataclass(frozen=True)
class Silence:
    """Nobody has answered for a while."""


@dataclass(frozen=True)
class RobotsGo:
    """The narration has ended, and it is the robot's turn."""


@dataclass(frozen=True)
class Adjusted:
    """A change that no player asked for, such as a grown-up's on the parents' page."""

    change: Callable[[Reply], None]


Input = Launched | Told | Silence | RobotsGo | Adjusted
