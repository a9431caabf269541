"""What a player can ask for, however it was said, typed or tapped."""

from dataclasses import dataclass
from enum import StrEnum

from voicegame.rules.dice import HEROES, Face
from voicegame.themes.theme import Theme


class Verb(StrEnum):
    """Each value is the verb's plain form."""

    ROLL = "roll"
    ROLL_ALL = "roll all"
    KEEP = "keep"  # with picks; with none ("keep them") the game asks which
    REROLL = "reroll"  # with picks
    KEEP_TEAM = "keep team"
    SCORE = "score"  # with one pick; with none ("score it") the game offers the best score
    SCORE_TEAM = "score team"
    HOLD = "hold die"  # with a number from 1 to 5: sets a die aside and throws nothing
    FREE = "free die"
    UNDO = "undo"
    YES = "yes"
    NO = "no"
    NUMBER = ""  # with a number
    REPEAT = "repeat"
    DICE = "dice"
    SCORES = "scores"
    TURN = "turn"
    HINT = "hint"
    HELP = "help"
    RULES = "how to play"
    CARD = "card"
    SPACES = "spaces"  # with at most one pick
    PAUSE = "pause"
    RESUME = "resume"
    NEW_GAME = "new game"
    QUIT = "quit"
    SLOWER = "slower"
    FASTER = "faster"
    LOUDER = "louder"
    QUIETER = "quieter"
    EFFECTS_LOUDER = "effects louder"
    EFFECTS_QUIETER = "effects quieter"
    LESS_TALKING = "less talking"
    MORE_TALKING = "more talking"
    EQUAL_TURNS_ON = "equal turns on"
    EQUAL_TURNS_OFF = "equal turns off"
    GENTLE_ROBOT = "gentle robot"
    CLEVER_ROBOT = "clever robot"
    SCREEN_READER_ON = "screen reader on"
    SCREEN_READER_OFF = "screen reader off"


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

    def plain(self, theme: Theme) -> str:
        words = [self.verb.value, self.number]
        for pick in self.picks:
            words += [pick.count, theme.heroes[pick.face].id]
        return " ".join(str(word) for word in words if word not in ("", None))


class Expect(StrEnum):
    ROLL = "roll"
    CHOICE = "choice"
    YES_NO = "yes-no"
    NUMBER = "number"


@dataclass(frozen=True)
class Moment:
    """What the game is waiting for. It makes some commands likelier; a forbidden one must still be heard."""

    expect: Expect
    paused: bool = False  # only `resume` and `quit` are heard
    likely_heroes: frozenset[Face] = frozenset(HEROES)  # those that may be kept or scored
    last_roll: bool = False  # no roll is left, so a request for one is less likely
