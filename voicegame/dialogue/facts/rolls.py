"""Facts about the dice. A `game` is as the dice left it, before any score that they forced."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.dialogue.facts.fact import Fact
from voicegame.rules.dice import Dice, Face
from voicegame.rules.events import Rolled
from voicegame.rules.game import Game
from voicegame.rules.scoring import Target, count, worth


@dataclass(frozen=True)
class Tally:
    """What the dice come to for one hero."""

    hero: Face
    count: int  # with the wilds
    worth: int  # after sliding

    @staticmethod
    def of(game: Game, hero: Face) -> "Tally":
        return Tally(hero, count(game.dice, hero), worth(game, hero))


@dataclass(frozen=True)
class Threw(Fact):
    rolled: Rolled
    aims: tuple[Target, ...]  # whom the kept dice were for


@dataclass(frozen=True)
class Progress(Fact):
    """How the hero who was just kept has fared."""

    game: Game
    hero: Face
    before: int


@dataclass(frozen=True)
class Counts(Fact):
    game: Game
    targets: tuple[Target, ...]  # best first
    explains_wild: bool = False
    explains_slide: bool = False
    fresh: bool = False  # the dice have just landed


@dataclass(frozen=True)
class WildStandsFor(Fact):
    """Heroes whom no die shows."""

    game: Game
    heroes: tuple[Face, ...]


@dataclass(frozen=True)
class OnlyScore(Fact):
    game: Game


@dataclass(frozen=True)
class Spent(Fact):
    """Most of the dice show a hero whom the player has scored."""

    hero: Face


@dataclass(frozen=True)
class Showing(Fact):
    dice: Dice


@dataclass(frozen=True)
class Recap(Fact):
    """Whose dice these are, what they show, and the rolls left."""


@dataclass(frozen=True)
class DieMoved(Fact):
    face: Face
    held: bool


class DiceRemark(Fact, Enum):
    NOTHING_FITS = auto()
    NEAR_TEAM = auto()


@dataclass(frozen=True)
class RobotThrew(Fact):
    rolled: Rolled


@dataclass(frozen=True)
class RobotKeeps(Fact):
    dice: Dice  # none when it keeps nothing new


@dataclass(frozen=True)
class RobotHas(Fact):
    hero: Face
