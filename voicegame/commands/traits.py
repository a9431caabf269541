"""The columns of the table of verbs."""

from enum import Enum, Flag, IntEnum, auto


class Changes(Enum):
    NOTHING = auto()  # a question
    TURN = auto()  # a move: it throws or scores
    DICE = auto()  # how they lie, or what the family's own show
    RULES = auto()  # a house rule
    SEATS = auto()  # who takes part in the game on the table
    NAMES = auto()  # who plays, or what they are called
    PLAYER = auto()  # what is remembered about one of them
    SETTINGS = auto()
    EVENING = auto()  # which game is played, and whether it goes on
    AS_ASKED = auto()  # whatever the open question is about
    AS_POINTED = auto()  # whatever it points to, among the dice and in the last question


class Cost(IntEnum):
    """Of obeying words that were not meant."""

    NONE = auto()
    ORDINARY = auto()
    DEAR = auto()  # it ends a turn, or takes something back
    GRAVE = auto()  # it takes turns away, perhaps from somebody else


class When(Enum):
    ALWAYS = auto()
    IN_A_GAME = auto()


class Mark(Flag):
    NONE = 0
    ONE_HERO = auto()  # its picks name at most one
    HEROES = auto()  # its picks may name several
    OFTEN_ASKED = auto()
    CHAT = auto()  # not worth a question: "Did you say feeling sad?"
    EVERYDAY = auto()  # with any word for a name, it is an ordinary sentence: "not fair", "forget it"
