"""What a player can ask for, however it was said, typed or tapped."""

from dataclasses import dataclass, field
from enum import Enum, auto

from voicegame.commands.topics import Feeling, Topic
from voicegame.commands.traits import Changes, Cost, Mark, When
from voicegame.rules.dice import Face
from voicegame.rules.house_rules import RULES

_SWITCH_NAMES = {f"{rule.upper()}_{'ON' if on else 'OFF'}": (rule, on) for rule in RULES for on in (True, False)}


class Verb(Enum):
    """The one table of what each verb is like."""

    changes: Changes
    cost: Cost
    when: When
    marks: Mark

    def __new__(cls, changes: Changes, cost: Cost, when: When, marks: Mark = Mark.NONE) -> "Verb":
        verb = object.__new__(cls)
        verb._value_ = len(cls.__members__) + 1  # or verbs with the same traits would be one
        verb.changes, verb.cost, verb.when, verb.marks = changes, cost, when, marks
        return verb

    ROLL = Changes.TURN, Cost.ORDINARY, When.IN_A_GAME
    ROLL_ALL = Changes.TURN, Cost.ORDINARY, When.IN_A_GAME
    ROLL_FREE = Changes.TURN, Cost.ORDINARY, When.IN_A_GAME  # throws every die that has not been kept or held
    # With picks; with none ("keep them") the game asks which.
    KEEP = Changes.TURN, Cost.ORDINARY, When.IN_A_GAME, Mark.HEROES
    REROLL = Changes.TURN, Cost.ORDINARY, When.IN_A_GAME, Mark.HEROES  # with picks
    KEEP_TEAM = Changes.TURN, Cost.ORDINARY, When.IN_A_GAME
    # With one pick; with none ("score it") the game offers the best score.
    SCORE = Changes.TURN, Cost.DEAR, When.IN_A_GAME, Mark.ONE_HERO
    SCORE_TEAM = Changes.TURN, Cost.DEAR, When.IN_A_GAME
    HOLD = Changes.DICE, Cost.ORDINARY, When.IN_A_GAME  # with a number from 1 to 5: sets a die aside and throws nothing
    FREE = Changes.DICE, Cost.ORDINARY, When.IN_A_GAME
    UNDO = Changes.EVENING, Cost.DEAR, When.ALWAYS, Mark.OFTEN_ASKED
    YES = Changes.AS_ASKED, Cost.ORDINARY, When.ALWAYS
    NO = Changes.AS_ASKED, Cost.ORDINARY, When.ALWAYS
    NUMBER = Changes.EVENING, Cost.ORDINARY, When.ALWAYS  # with a number
    HUSH = Changes.NOTHING, Cost.NONE, When.ALWAYS, Mark.CHAT
    REPEAT = Changes.NOTHING, Cost.NONE, When.ALWAYS, Mark.OFTEN_ASKED
    DICE = Changes.NOTHING, Cost.NONE, When.IN_A_GAME, Mark.OFTEN_ASKED
    SCORES = Changes.NOTHING, Cost.NONE, When.IN_A_GAME, Mark.OFTEN_ASKED
    TURN = Changes.NOTHING, Cost.NONE, When.IN_A_GAME, Mark.OFTEN_ASKED
    HINT = Changes.NOTHING, Cost.NONE, When.IN_A_GAME, Mark.OFTEN_ASKED
    HELP = Changes.NOTHING, Cost.NONE, When.ALWAYS, Mark.OFTEN_ASKED
    RULES = Changes.NOTHING, Cost.NONE, When.ALWAYS
    CARD = Changes.NOTHING, Cost.NONE, When.IN_A_GAME  # with a seat, or for whoever is to play
    SPACES = Changes.NOTHING, Cost.NONE, When.IN_A_GAME, Mark.ONE_HERO  # with at most one pick
    PAUSE = Changes.EVENING, Cost.ORDINARY, When.ALWAYS, Mark.OFTEN_ASKED
    RESUME = Changes.EVENING, Cost.ORDINARY, When.ALWAYS
    NEW_GAME = Changes.EVENING, Cost.ORDINARY, When.ALWAYS
    QUIT = Changes.EVENING, Cost.ORDINARY, When.ALWAYS, Mark.OFTEN_ASKED
    SLOWER = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    FASTER = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    LOUDER = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    QUIETER = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    EFFECTS_LOUDER = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    EFFECTS_QUIETER = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    LESS_TALKING = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    MORE_TALKING = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    GENTLE_ROBOT = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    CLEVER_ROBOT = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    SCREEN_READER_ON = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    SCREEN_READER_OFF = Changes.SETTINGS, Cost.ORDINARY, When.ALWAYS
    # With a seat, counted from 1; with none, the speaker wants to begin.
    STARTER = Changes.RULES, Cost.ORDINARY, When.IN_A_GAME
    HEAD_START = Changes.RULES, Cost.ORDINARY, When.IN_A_GAME  # with a seat; with none, the game picks
    NO_HEAD_START = Changes.RULES, Cost.ORDINARY, When.IN_A_GAME
    LAST_ROUND = Changes.RULES, Cost.GRAVE, When.IN_A_GAME
    SKIP = Changes.SEATS, Cost.GRAVE, When.IN_A_GAME  # with a seat, which must be that of whoever is to play
    LEAVE = Changes.SEATS, Cost.GRAVE, When.IN_A_GAME  # with a seat; with none, whoever is to play
    COME_BACK = Changes.SEATS, Cost.ORDINARY, When.IN_A_GAME  # with a seat; with none, whoever left last
    ROBOT_ON = Changes.SEATS, Cost.ORDINARY, When.ALWAYS
    ROBOT_OFF = Changes.SEATS, Cost.ORDINARY, When.ALWAYS
    ROLLED = Changes.DICE, Cost.ORDINARY, When.IN_A_GAME, Mark.HEROES  # with picks: what the family's own dice show
    CORRECTION = Changes.DICE, Cost.ORDINARY, When.IN_A_GAME  # with picks: what the last call should have said

    # Two for each of the HouseRules: SHORT_GAME_ON and SHORT_GAME_OFF. `switch` gives them.
    vars().update(dict.fromkeys(_SWITCH_NAMES, (Changes.RULES, Cost.ORDINARY, When.ALWAYS)))

    # Players, and their old games.
    NAME = Changes.NAMES, Cost.ORDINARY, When.ALWAYS  # with the speaker's name; with none, the game asks for it
    NAME_SEAT = Changes.NAMES, Cost.ORDINARY, When.ALWAYS  # with a seat and a name
    SAY_LIKE = Changes.PLAYER, Cost.ORDINARY, When.ALWAYS  # with a spelling
    JOIN = Changes.NAMES, Cost.ORDINARY, When.ALWAYS, Mark.EVERYDAY  # with names
    DROP_OUT = Changes.EVENING, Cost.ORDINARY, When.ALWAYS, Mark.EVERYDAY  # with a name
    PLAYERS = Changes.NAMES, Cost.ORDINARY, When.ALWAYS  # with everybody's name
    CHANGE_PLAYERS = Changes.EVENING, Cost.ORDINARY, When.ALWAYS
    HEADCOUNT = Changes.EVENING, Cost.GRAVE, When.IN_A_GAME  # with a number: so many play, and not those seated
    DELETE_PLAYER = Changes.PLAYER, Cost.ORDINARY, When.ALWAYS, Mark.EVERYDAY  # with a name
    COLOUR = Changes.PLAYER, Cost.ORDINARY, When.ALWAYS  # with its name; this and the next six may have a seat
    SHAPE = Changes.PLAYER, Cost.ORDINARY, When.ALWAYS  # with its name
    MORE_HELP = Changes.PLAYER, Cost.ORDINARY, When.ALWAYS
    LESS_HELP = Changes.PLAYER, Cost.ORDINARY, When.ALWAYS
    LESS_TALKING_FOR = Changes.PLAYER, Cost.ORDINARY, When.ALWAYS
    MORE_TALKING_FOR = Changes.PLAYER, Cost.ORDINARY, When.ALWAYS
    PRACTISE = Changes.EVENING, Cost.ORDINARY, When.ALWAYS
    FORGET_VOICE = Changes.PLAYER, Cost.ORDINARY, When.ALWAYS
    RECORD = Changes.NOTHING, Cost.NONE, When.ALWAYS
    LAST_WINNER = Changes.NOTHING, Cost.NONE, When.ALWAYS
    OLD_GAME = Changes.EVENING, Cost.ORDINARY, When.ALWAYS  # with its place in the list, newest first
    OLDER_GAME = Changes.EVENING, Cost.ORDINARY, When.ALWAYS

    # The evening.
    MORE_GAMES = Changes.EVENING, Cost.GRAVE, When.ALWAYS  # with how many begin before bedtime
    MORE_MINUTES = Changes.EVENING, Cost.GRAVE, When.ALWAYS  # with a number
    NO_BEDTIME = Changes.EVENING, Cost.GRAVE, When.ALWAYS
    LATECOMER = Changes.SEATS, Cost.GRAVE, When.ALWAYS  # perhaps with a name
    COUNT = Changes.EVENING, Cost.NONE, When.IN_A_GAME, Mark.CHAT  # with the last number that was counted
    # Questions.
    WHAT_NOW = Changes.NOTHING, Cost.NONE, When.ALWAYS, Mark.OFTEN_ASKED
    ALBUM = Changes.NOTHING, Cost.NONE, When.ALWAYS  # with a seat, or for whoever is to play
    VILLAIN = Changes.NOTHING, Cost.NONE, When.ALWAYS
    STATUS = Changes.NOTHING, Cost.NONE, When.IN_A_GAME
    ADVICE = Changes.NOTHING, Cost.NONE, When.IN_A_GAME  # which of the choices on offer; a HINT may be another
    OPTIONS = Changes.NOTHING, Cost.NONE, When.IN_A_GAME
    ROLLS_LEFT = Changes.NOTHING, Cost.NONE, When.IN_A_GAME
    KEEPING = Changes.NOTHING, Cost.NONE, When.IN_A_GAME
    RECAP = Changes.NOTHING, Cost.NONE, When.IN_A_GAME
    TEAM_TOKENS = Changes.NOTHING, Cost.NONE, When.IN_A_GAME
    SOUNDS = Changes.NOTHING, Cost.NONE, When.ALWAYS
    WHY = Changes.NOTHING, Cost.NONE, When.IN_A_GAME
    HOW_LONG = Changes.NOTHING, Cost.NONE, When.IN_A_GAME
    HOW_GOOD = Changes.NOTHING, Cost.NONE, When.IN_A_GAME
    HOW_MANY = Changes.NOTHING, Cost.NONE, When.IN_A_GAME, Mark.HEROES | Mark.CHAT  # with picks
    WINNER = Changes.NOTHING, Cost.NONE, When.IN_A_GAME
    EXPLAIN = Changes.NOTHING, Cost.NONE, When.ALWAYS, Mark.CHAT  # with a topic
    FEEL = Changes.NOTHING, Cost.NONE, When.ALWAYS, Mark.CHAT  # with a feeling

    # These mean something only against the dice and the last question.
    THAT_ONE = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS
    FIRST_ONE = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS
    LAST_ONE = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS
    OTHER_ONE = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS
    BOTH = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS
    ALL = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS
    KEEP_ALL = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS
    AVOID = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS, Mark.HEROES  # with picks
    LIKE = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS, Mark.HEROES  # with picks
    GOT = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS, Mark.HEROES  # with picks, or a number
    WANT = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS  # with a number; with none, as many as there are
    DONE = Changes.AS_POINTED, Cost.DEAR, When.ALWAYS
    AGAIN = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS
    ME = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS
    YOU_CHOOSE = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS
    YAHTZEE = Changes.AS_POINTED, Cost.ORDINARY, When.ALWAYS


def verbs_changing(what: Changes) -> frozenset[Verb]:
    return frozenset(verb for verb in Verb if verb.changes is what)


MOVES, ANSWERS = verbs_changing(Changes.TURN), verbs_changing(Changes.AS_ASKED)
QUESTIONS, REFERENCES = verbs_changing(Changes.NOTHING), verbs_changing(Changes.AS_POINTED)
# The rule that a verb switches, and whether on.
SWITCHES = {Verb[name]: switched for name, switched in _SWITCH_NAMES.items()}


class Clarity(Enum):
    """How little doubt the words leave about what is wanted."""

    CLEAR = auto()  # a whole command: "score Hulk"
    LOOSE = auto()  # may be a cheer or a wish: "Hulk!", "I want Hulk"
    GUESSED = auto()  # only its key words were known


class Hindsight(Enum):
    """How the words look back on the last move. They may ask for another in its place."""

    NONE = auto()
    OBJECTS = auto()  # "no, keep Storm": or else it is simply the next move
    REGRETS = auto()  # "I wanted Storm": or else it is about the luck of the dice
    NAMES = auto()  # "no, Storm": or else it is "no Storm"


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
    hindsight: Hindsight = field(default=Hindsight.NONE, compare=False)
    counted: tuple[int, ...] = field(default=(), compare=False)  # every number of a COUNT

    @property
    def resumes(self) -> bool:
        """Whether it ends a pause, as "I'm back" does too."""
        return self.verb is Verb.RESUME or (self.verb is Verb.COME_BACK and self.number is None)

    def means(self, other: "Command") -> bool:
        """Whether the two ask for the same, however they were put."""
        same = (self.verb, self.number, self.topic) == (other.verb, other.number, other.topic)
        return same and self.names == other.names and set(self.picks) == set(other.picks)


def switch(rule: str, on: bool) -> Command:
    return next(Command(verb) for verb, switched in SWITCHES.items() if switched == (rule, on))
