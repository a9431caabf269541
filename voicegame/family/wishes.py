"""What a house rule leaves behind for later games, in a form that undo can put back."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Wished(StrEnum):
    RULE = auto()
    RULE_FOR_THIS_RUN = auto()
    HEAD_START = auto()
    ROBOT = auto()
    STARTER = auto()
    BEDTIME = auto()
    GAMES_TO_BEDTIME = auto()


@dataclass(frozen=True)
class Wish:
    what: Wished
    value: int | None
    about: str | int | None = None  # a rule's name, or a seat
