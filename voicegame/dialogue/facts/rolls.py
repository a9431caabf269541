"""Facts about the dice."""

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

    @property
    def slides(self) -> bool:
        return self.worth < self.count


@dataclass(frozen=True)
class Threw(Fact):
    rolled: Rolled
    aims: tuple[Target, ...]  # whom the kept dice were for
    passed_over: frozenset[Face] = frozenset()  # new faces that change nothing, and go untold
    says_back: bool = True  # not when the very next words name the hero who was kept
    uncounted: bool = False  # the dice are named one by one, for a child who will count them


@dataclass(frozen=True)
class Yahtzee(Fact):
    player: int
    face: Face  # the wild only when all five show it
    spent: bool  # the player has already scored that hero
    uncounted: bool = False


class Growth(Enum):
    NEW_HERO = auto()
    MORE = auto()
    SAME = auto()
    NEAR_MISS = auto()  # the last try for the fifth


@dataclass(frozen=True)
class HeroCount(Fact):
    tally: Tally
    change: Growth
    with_worth: bool


@dataclass(frozen=True)
class WildsJoin(Fact):
    wilds: int
    tallies: tuple[Tally, ...]  # all the best, which are level
    with_worth: bool
    just_named: bool  # the wilds were the last thing said
    explains: bool = False
    next_best: Tally | None = None


@dataclass(frozen=True)
class WildsStandIn(Fact):
    """For heroes whom no die shows."""

    wilds: int
    tallies: tuple[Tally, ...]


@dataclass(frozen=True)
class Counts(Fact):
    tallies: tuple[Tally, ...]  # best first
    team: bool = False
    besides: bool = False  # something better has just been told


@dataclass(frozen=True)
class Slides(Fact):
    tally: Tally
    owner: int  # of the space that was reached


@dataclass(frozen=True)
class TeamShown(Fact):
    wilds: int


@dataclass(frozen=True)
class Missing(Fact):
    """No die shows a hero who is worth keeping."""

    heroes: tuple[Face, ...]  # those whom the player needs, and no die shows
    wilds: int


@dataclass(frozen=True)
class OnlyScore(Fact):
    tally: Tally


@dataclass(frozen=True)
class Spent(Fact):
    """The dice show most of a hero whom the player has scored."""

    hero: Face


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
    ANY_HERO = auto()
    WILD_COUNTS_TOO = auto()


@dataclass(frozen=True)
class RobotThrew(Fact):
    rolled: Rolled


@dataclass(frozen=True)
class RobotKeeps(Fact):
    dice: Dice  # none when it keeps nothing new


@dataclass(frozen=True)
class RobotHas(Fact):
    hero: Face
