"""What the players' answer shows about how the game took their earlier words."""

from dataclasses import dataclass

from voicegame.commands.command import Command


@dataclass(frozen=True)
class Review:
    """Of the words behind the open question, or behind the last move."""

    taken_for: Command
    meant: Command | None  # the same if it was confirmed, another if it was corrected, None if denied or undone
    was_made: bool  # it is about a move, and not about a question
