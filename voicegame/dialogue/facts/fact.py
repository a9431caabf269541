"""A fact, and the statement that dates it."""

from dataclasses import dataclass
from enum import StrEnum

from voicegame.family.settings import Settings
from voicegame.table.match import Match
from voicegame.themes.theme import Theme


class Fact:
    """Something for the narrator to tell."""


@dataclass(frozen=True)
class Statement:
    """A fact, with things as they stood when it came up: one reply can span several moves."""

    fact: Fact
    theme: Theme
    match: Match | None
    settings: Settings
    brief: bool


class Subject(StrEnum):
    """A rule that is explained when it first matters. Each value is the settings' word for it."""

    GOAL = "goal"
    NAMES = "names"
    KEEPING = "keeping"
    WILD = "wild"
    SLIDE = "slide"
    LAST_ROLL = "last-roll"
    COUNTING = "counting"
    EACH_HERO_ONCE = "each-hero-once"
    TEAM = "team"
    REAL_DICE = "real-dice"
    TOGETHER = "together"
    FAIR_PLAY = "equal-turns"


@dataclass(frozen=True)
class Lesson(Fact):
    subject: Subject


@dataclass(frozen=True)
class Repeated(Fact):
    """The words again, without their sounds and movements."""

    statements: tuple[Statement, ...]
