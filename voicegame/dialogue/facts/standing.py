"""Answers about how things stand, what a word means, and how a player feels."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.commands.topics import Feeling, Topic
from voicegame.dialogue.facts.fact import Fact
from voicegame.rules.dice import Face
from voicegame.rules.scoring import Target


class Situation(Fact, Enum):
    ROLLS_LEFT = auto()
    KEEPING = auto()
    LAST_MOVE = auto()
    TEAM_TOKENS = auto()
    TURNS_LEFT = auto()
    WINNER = auto()


@dataclass(frozen=True)
class Needs(Fact):
    player: int


@dataclass(frozen=True)
class HowMany(Fact):
    face: Face


@dataclass(frozen=True)
class HowGood(Fact):
    best: Target | None  # None when nothing would score
    points: int


@dataclass(frozen=True)
class Explained(Fact):
    topic: Topic
    face: Face | None = None


@dataclass(frozen=True)
class SoundsExplained(Fact):
    pass


@dataclass(frozen=True)
class KindWord(Fact):
    feeling: Feeling
