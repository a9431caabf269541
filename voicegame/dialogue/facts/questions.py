"""What the game asks."""

from dataclasses import dataclass

from voicegame.commands.command import Command
from voicegame.commands.moment import Expect
from voicegame.dialogue.facts.fact import Fact
from voicegame.dialogue.states import Aside, Stage


@dataclass(frozen=True)
class Question(Fact):
    """It is answered by yes, no or a number."""

    about: Stage | Aside


@dataclass(frozen=True)
class Choose(Fact):
    choices: tuple[Command, ...]  # one or two, in the order to say them


@dataclass(frozen=True)
class YourChoice(Fact):
    """For a player who wants no advice."""


@dataclass(frozen=True)
class YourRoll(Fact):
    pass


@dataclass(frozen=True)
class PickOne(Fact):
    scoring: bool
    wild: bool


@dataclass(frozen=True)
class Nudge(Fact):
    best: Command | None  # None for a player who wants no advice
    silences: int


@dataclass(frozen=True)
class TakeYourTime(Fact):
    expect: Expect


@dataclass(frozen=True)
class NotUnderstood(Fact):
    spoken: bool
