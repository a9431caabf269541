"""The reasons for advice. Each is told only where it is true of the board."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.dialogue.facts.fact import Fact
from voicegame.dialogue.facts.rolls import Tally
from voicegame.rules.dice import Face


class Why(Enum):
    LATER = auto()
    # To roll on.
    NOBODY_NEEDED = auto()
    WILDS_FIT_ANYBODY = auto()
    NEAR_TEAM = auto()
    ONLY_ONE_NEEDED = auto()
    MOST = auto()
    AS_MANY_AS_ANY = auto()
    MORE_ROOM = auto()
    NOT_ENOUGH_TO_WIN = auto()
    # To score.
    TEAM = auto()
    WINS = auto()
    ZERO = auto()
    TOP_OF_THE_ROW = auto()
    MOST_SPACES = auto()
    PLENTY = auto()
    # The solver's, where nothing on the board shows why.
    BEST_CHANCE = auto()
    BEST_TOTAL = auto()


@dataclass(frozen=True)
class Because(Fact):
    why: Why
    tally: Tally | None = None  # of the hero who is advised
    rival: Face | None = None  # a hero whom more dice show
    hinted: bool = False  # the advice is the solver's
