"""Somebody whom the game remembers."""

from dataclasses import dataclass, field
from enum import StrEnum

from voicegame.family.learned import Learned
from voicegame.family.lineup import COLOURS


class Help(StrEnum):
    LESS = "less"  # no advice, unless they ask for a hint
    USUAL = "usual"  # a choice of two, the better one last
    MORE = "more"  # one move to say back


@dataclass(frozen=True)
class Player:
    name: str  # whoever gives no name is remembered by their colour: "Red"
    say_like: str = ""
    colour: str | None = None  # their choice; None takes what the seat has
    shape: str | None = None
    lessons: frozenset[str] = frozenset()
    less_talking: bool | None = None  # None follows the family's setting
    help: Help = Help.USUAL
    head_start: int = 0
    games: int = 0
    wins: int = 0
    yahtzees: int = 0
    best: int | None = None  # the highest total in a game with others
    best_solo: int | None = None
    stickers: frozenset[str] = frozenset()
    counts: tuple[bool, ...] = ()  # for each of their latest counts, whether it needed no help
    sums: tuple[bool, ...] = ()  # and for each time that they counted on from their total
    seat: int | None = None  # for somebody without a name who has changed colour: where they sit
    keeps_voice: bool = False  # a parent wants what is learned to outlast the program
    learned: Learned = field(default_factory=Learned)

    @property
    def called(self) -> tuple[str, ...]:
        return (self.name, self.say_like) if self.say_like else (self.name,)

    @property
    def named(self) -> bool:
        return self.name.casefold() not in COLOURS
