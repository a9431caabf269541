"""The two ways in which users are told of trouble."""

from dataclasses import dataclass


class Problem(Exception):
    """Something a user can mend. The message is one line that names the cause and the remedy."""


@dataclass(frozen=True)
class Notice:
    """Trouble that the game plays on through."""

    text: str
    aloud: str = ""  # what the narrator says of it, since paths and commands are no use to the ear
