"""What a player can ask for, however it was said, typed or tapped."""

from dataclasses import dataclass, field
from enum import Enum, auto

from voicegame.commands.topics import Feeling, Topic
from voicegame.rules.dice import Face


class Verb(Enum):
    ROLL = auto()
    ROLL_ALL = auto()
    ROLL_FREE = auto()  # throws every die that has not been kept or held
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
    CARD = auto()  # with a seat, or for whoever is to play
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
    CORRECTION = auto()  # with picks: what the last call should have said

    # Players, and their old games.
    NAME = auto()  # with the speaker's name; with none, the game asks for it
    NAME_SEAT = auto()  # with a seat and a name
    SAY_LIKE = auto()  # with a spelling
    JOIN = auto()  # with names
    DROP_OUT = auto()  # with a name
    PLAYERS = auto()  # with everybody's name
    CHANGE_PLAYERS = auto()
    DELETE_PLAYER = auto()  # with a name
    COLOUR = auto()  # with its name; this and the next six may have a seat
    SHAPE = auto()  # with its name
    MORE_HELP = auto()
    LESS_HELP = auto()
    LESS_TALKING_FOR = auto()
    MORE_TALKING_FOR = auto()
    RECORD = auto()
    LAST_WINNER = auto()
    OLD_GAME = auto()  # with its place in the list, newest first
    OLDER_GAME = auto()

    # Questions.
    STATUS = auto()
    OPTIONS = auto()
    ROLLS_LEFT = auto()
    KEEPING = auto()
    RECAP = auto()
    TEAM_TOKENS = auto()
    SOUNDS = auto()
    WHY = auto()
    HOW_LONG = auto()
    HOW_GOOD = auto()
    HOW_MANY = auto()  # with picks
    WINNER = auto()
    EXPLAIN = auto()  # with a topic
    FEEL = auto()  # with a feeling

    # These mean something only against the dice and the last question.
    THAT_ONE = auto()
    FIRST_ONE = auto()
    OTHER_ONE = auto()
    BOTH = auto()
    ALL = auto()
    KEEP_ALL = auto()
    AVOID = auto()  # with picks
    LIKE = auto()  # with picks
    GOT = auto()  # with picks, or a number
    WANT = auto()  # with a number; with none, as many as there are
    DONE = auto()
    AGAIN = auto()
    ME = auto()
    YOU_CHOOSE = auto()
    YAHTZEE = auto()


MOVES = {Verb.ROLL, Verb.ROLL_ALL, Verb.ROLL_FREE, Verb.KEEP, Verb.REROLL, Verb.KEEP_TEAM, Verb.SCORE, Verb.SCORE_TEAM}
ANSWERS = {Verb.YES, Verb.NO}
# These change nothing.
QUESTIONS = {
    *(Verb.REPEAT, Verb.DICE, Verb.SCORES, Verb.TURN, Verb.HINT, Verb.HELP, Verb.RULES, Verb.CARD, Verb.SPACES),
    *(Verb.STATUS, Verb.OPTIONS, Verb.ROLLS_LEFT, Verb.KEEPING, Verb.RECAP, Verb.TEAM_TOKENS, Verb.SOUNDS),
    *(Verb.WHY, Verb.HOW_LONG, Verb.HOW_GOOD, Verb.HOW_MANY, Verb.WINNER, Verb.EXPLAIN, Verb.FEEL),
    *(Verb.RECORD, Verb.LAST_WINNER),
}
REFERENCES = {
    *(Verb.THAT_ONE, Verb.FIRST_ONE, Verb.OTHER_ONE, Verb.BOTH, Verb.ALL, Verb.KEEP_ALL, Verb.AVOID, Verb.LIKE),
    *(Verb.GOT, Verb.WANT, Verb.DONE, Verb.AGAIN, Verb.ME, Verb.YOU_CHOOSE, Verb.YAHTZEE),
}


class Clarity(Enum):
    """How little doubt the words leave about what is wanted."""

    CLEAR = auto()  # a whole command: "score Hulk"
    LOOSE = auto()  # may be a cheer or a wish: "Hulk!", "I want Hulk"
    GUESSED = auto()  # only its key words were known


@dataclass(frozen=True)
class Pick:
    face: Face
    count: int | None = None  # None is all of them
    alike: tuple[Face, ...] = ()  # other heroes whom the same words fit: "the green one"


@dataclass(frozen=True)
class Command:
    verb: Verb
    picks: tuple[Pick, ...] = ()
    number: int | None = None
    bare: bool = False  # a KEEP that was only a name, which may have been a cheer
    topic: Topic | Feeling | None = None
    clarity: Clarity = field(default=Clarity.CLEAR, compare=False)
    names: tuple[str, ...] = ()  # of people, as they were written, or of a colour or a shape

    def means(self, other: "Command") -> bool:
        """Whether the two ask for the same, however they were put."""
        same = (self.verb, self.number, self.topic) == (other.verb, other.number, other.topic)
        return same and self.names == other.names and set(self.picks) == set(other.picks)
