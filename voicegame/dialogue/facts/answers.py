"""Answers to questions about the game."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.dialogue.facts.fact import Fact
from voicegame.rules.dice import Face


class Answer(Fact, Enum):
    DICE = auto()
    EVERY_SCORE = auto()
    TOTALS = auto()
    TURN = auto()
    HELP = auto()
    RULES = auto()


@dataclass(frozen=True)
class Card(Fact):
    player: int


@dataclass(frozen=True)
class TakenSpaces(Fact):
    faces: tuple[Face, ...]  # none for the whole board
