"""What the dialogue answers."""

from dataclasses import dataclass

from voicegame.commands.command import Command


@dataclass(frozen=True)
class Launched:
    """The program has started."""


@dataclass(frozen=True)
class Told:
    command: Command
    spoken: bool = False
    over_narrator: bool = False
    unsure: bool = False


@dataclass(frozen=True)
class Missed:
    """Something meant for the game was not understood."""

    spoken: bool = False
    over_narrator: bool = False


@dataclass(frozen=True)
class Silence:
    """Nobody has answered for a while."""


@dataclass(frozen=True)
class RobotsGo:
    """The narration has ended, and it is the robot's turn."""


Input = Launched | Told | Missed | Silence | RobotsGo
