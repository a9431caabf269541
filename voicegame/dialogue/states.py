"""Where the dialogue can be: at one stage of the evening, with perhaps some asides on top of it."""

from dataclasses import dataclass

from voicegame.commands.command import Command
from voicegame.commands.moment import Expect
from voicegame.dialogue.facts.fact import Statement
from voicegame.rules.dice import Face
from voicegame.rules.events import Scored
from voicegame.table.match import Match


class Stage:
    """It stands until it is answered or played out."""


class Aside:
    """It interrupts a stage, which goes on afterwards."""


class YesOrNo:
    """A stage or an aside that asks for yes or no."""


class AsksNumber:
    """A stage or an aside that asks for a number."""


@dataclass(frozen=True)
class Opening(Stage):
    saved: Match | None = None


@dataclass(frozen=True)
class ResumeOffer(Stage, YesOrNo):
    saved: Match


@dataclass(frozen=True)
class Gathering(Stage):
    """A stage that finds out who plays. Names and numbers answer it too."""

    names: tuple[str, ...] = ()  # those given so far


@dataclass(frozen=True)
class SamePlayers(Gathering, YesOrNo):
    pass


@dataclass(frozen=True)
class HowManyPlayers(Gathering, AsksNumber):
    pass


@dataclass(frozen=True)
class IsThatEverybody(Gathering, YesOrNo):
    pass


@dataclass(frozen=True)
class RobotOffer(Gathering, YesOrNo):
    pass


@dataclass(frozen=True)
class Playing(Stage):
    pass


@dataclass(frozen=True)
class PlayAgain(Stage, YesOrNo):
    pass


@dataclass(frozen=True)
class FairPlayOffer(Stage, YesOrNo):
    rotating: bool  # taking turns to start is on offer, beside equal turns


@dataclass(frozen=True)
class Resting(Stage):
    """They want no more, but the board is still open."""


@dataclass(frozen=True)
class Goodbye(Stage):
    pass


@dataclass(frozen=True)
class Paused(Aside):
    inferred: bool = False  # nobody said "pause", so the game still hears a wish to play


@dataclass(frozen=True)
class WhichToScore(Aside):
    """Until the next move, a name alone is a score."""

    choices: tuple[Command, ...]  # best first


@dataclass(frozen=True)
class ChildCounts(Aside, AsksNumber):
    scored: Scored
    start: int  # 0 to count the dice, or the total to count on from
    goal: int
    reached: int
    rest: tuple[Statement, ...]  # to be told after the answer
    helped: bool = False


@dataclass(frozen=True)
class HowManyOf(Aside, AsksNumber):
    """A family with real dice has named a hero to score, but no dice."""

    hero: Face


@dataclass(frozen=True)
class MoveOffer(Aside, YesOrNo):
    command: Command


@dataclass(frozen=True)
class RepairOffer(Aside, YesOrNo):
    """To take the last move back, and make this one in its place."""

    command: Command


@dataclass(frozen=True)
class WhoIsMeant(Aside, YesOrNo):
    """Anybody may have said "I". A player's name answers it."""

    command: Command


@dataclass(frozen=True)
class DidYouSay(Aside, YesOrNo):
    command: Command
    cut_in: bool = False  # it was asked in the middle of some news


@dataclass(frozen=True)
class QuitCheck(Aside, YesOrNo):
    pass


@dataclass(frozen=True)
class NewGameCheck(Aside, YesOrNo):
    pass


@dataclass(frozen=True)
class OtherPlayersCheck(Aside, YesOrNo):
    command: Command


@dataclass(frozen=True)
class WhatName(Aside, YesOrNo):
    """A name answers it, and "no" declines."""

    tries: int  # how often it has been asked


@dataclass(frozen=True)
class IsYourName(Aside, YesOrNo):
    command: Command
    tries: int


@dataclass(frozen=True)
class DeletePlayerCheck(Aside, YesOrNo):
    name: str


@dataclass(frozen=True)
class ForgetVoiceCheck(Aside, YesOrNo):
    name: str


@dataclass(frozen=True)
class PracticeOffer(Aside, YesOrNo):
    name: str


@dataclass(frozen=True)
class SayAfterMe(Aside, YesOrNo):
    """Speech is a try at the command. Typed or tapped, "no" ends it."""

    name: str
    command: Command
    expect: Expect  # as when that command is due
    step: int = 0


@dataclass(frozen=True)
class State:
    stage: Stage
    asides: tuple[Aside, ...] = ()  # the latest is last

    @property
    def top(self) -> Stage | Aside:
        return self.asides[-1] if self.asides else self.stage

    @property
    def awaited(self) -> Stage | Aside:
        """What an answer would be the answer to. A pause asks nothing."""
        return next((aside for aside in reversed(self.asides) if not isinstance(aside, Paused)), self.stage)

    @property
    def paused(self) -> bool:
        return any(isinstance(aside, Paused) for aside in self.asides)

    @property
    def on_hold(self) -> bool:
        return Paused(inferred=True) in self.asides
