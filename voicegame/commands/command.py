"""What a player can ask for, however it was said, typed or tapped."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.rules.dice import Face


class Verb(Enum):
    ROLL = auto()
    ROLL_ALL = auto()
    KEEP = auto()  # with picks; with none ("keep them") the game asks which
    REROLL = auto()  # with picks
    KEEP_TEAM = auto()
    SCORE = auto()  # with one pick; with none ("score it") the game offers the best score
    SCORE_TEAM = auto()
    HOLD = auto()  # with a number from 1 to 5: sets a die aside and throws nothing
    FREE = auto()
    UNDO = auto()
    YES = auto()
    NO = auto()
    NUMBER = auto()  # with a number
    REPEAT = auto()
    DICE = auto()
    SCORES = auto()
    TURN = auto()
    HINT = auto()
    HELP = auto()
    RULES = auto()
    CARD = auto()
    SPACES = auto()  # with at most one pick
    PAUSE = auto()
    RESUME = auto()
    NEW_GAME = auto()
    QUIT = auto()
    SLOWER = auto()
    FASTER = auto()
    LOUDER = auto()
    QUIETER = auto()
    EFFECTS_LOUDER = auto()
    EFFECTS_QUIETER = auto()
    LESS_TALKING = auto()
    MORE_TALKING = auto()
    EQUAL_TURNS_ON = auto()
    EQUAL_TURNS_OFF = auto()
    GENTLE_ROBOT = auto()
    CLEVER_ROBOT = auto()
    SCREEN_READER_ON = auto()
    SCREEN_READER_OFF = auto()
    STARTER = auto()  # with a seat, counted from 1; with none, the speaker wants to begin
    STARTER_ROTATES = auto()
    STARTER_STAYS = auto()
    HEAD_START = auto()  # with a seat; with none, the game picks
    NO_HEAD_START = auto()
    LAST_ROUND = auto()
    SHORT_GAME = auto()
    FULL_GAME = auto()
    SKIP = auto()
    LEAVE = auto()  # with a seat; with none, whoever is to play
    ROBOT_ON = auto()
    ROBOT_OFF = auto()
    COUNTING_ON = auto()
    COUNTING_OFF = auto()
    REAL_DICE_ON = auto()
    REAL_DICE_OFF = auto()
    ROLLED = auto()  # with picks: what the family's own dice show


MOVES = {Verb.ROLL, Verb.ROLL_ALL, Verb.KEEP, Verb.REROLL, Verb.KEEP_TEAM, Verb.SCORE, Verb.SCORE_TEAM}
ANSWERS = {Verb.YES, Verb.NO}


@dataclass(frozen=True)
class Pick:
    face: Face
    count: int | None = None  # None is all of them


@dataclass(frozen=True)
class Command:
    verb: Verb
    picks: tuple[Pick, ...] = ()
    number: int | None = None
    bare: bool = False  # a KEEP that was only a name, which may have been a cheer

    def means(self, other: "Command") -> bool:
        """Whether the two ask for the same, however they were put."""
        return (self.verb, set(self.picks), self.number) == (other.verb, set(other.picks), other.number)
