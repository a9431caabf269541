"""What hands should do, and how far a call has got."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.commands.command import Command
from voicegame.dialogue.facts.fact import Fact
from voicegame.rules.dice import Dice, Face
from voicegame.rules.events import Scored, TeamScored


class OwnDice(Fact, Enum):
    HOW_TO = auto()
    MATCH_THE_BOX = auto()
    GAME_THROWS = auto()
    IN_THIS_GAME = auto()
    FAMILY_THROWS = auto()
    TOO_MANY = auto()
    NO_DICE_NAMED = auto()
    CORRECTED = auto()
    NO_SUCH_TOKEN = auto()
    START_AGAIN = auto()


@dataclass(frozen=True)
class Called(Fact):
    """The dice just named, said back."""

    dice: Dice


@dataclass(frozen=True)
class PickUp(Fact):
    keeping: Dice
    throwing: Dice


@dataclass(frozen=True)
class TellMe(Fact):
    led: bool  # one die at a time
    said_back: bool = False  # the newest dice have just been named


@dataclass(frozen=True)
class TakenAsScore(Fact):
    """A hero and a count, with no word to say that the turn was over."""

    hero: Face
    count: int


@dataclass(frozen=True)
class ScoredAlready(Fact):
    """The last turn was told again. If the next one came out the same, this is how to say so."""

    score: Command


@dataclass(frozen=True)
class PutToken(Fact):
    scored: Scored


@dataclass(frozen=True)
class TakeTeamToken(Fact):
    team: TeamScored
