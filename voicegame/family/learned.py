"""What the game has learned of one player's speech."""

from dataclasses import dataclass

from voicegame.commands.examples import Example


@dataclass(frozen=True)
class PracticeScore:
    """Of the tries in "Say it after me!" that did not become examples."""

    tries: int = 0
    before: int = 0  # how many were heard without the examples
    after: int = 0


@dataclass(frozen=True)
class Learned:
    """Only the examples are ever stored, and only for a player whose `keeps_voice` is on."""

    examples: tuple[Example, ...] = ()  # oldest first
    struggle: int = 0  # it rises with each miss, and falls with each command that is heard
    practice: PracticeScore | None = None
