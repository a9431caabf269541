"""How confident the game must be. The dearer a mistake, the higher the bar."""

from voicegame.commands.command import ANSWERS, QUESTIONS, REFERENCES, Clarity, Command, Verb
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.deciding.expectations import is_awaited

HARMLESS = 0.25  # a question in a child's own words: it changes nothing, and they would not know how else to put it
CHEAP = 0.45  # a question, a number that was asked for, or a turn's first roll, which was due anyway
ORDINARY = 0.7
DEAR = 0.75  # it ends a turn or takes something back. A game is ended only by the answer to a question
NEVER = 1.1

ASK_NUMBER, ASK_AWAITED, ASK = 0.12, 0.2, 0.45  # below its bar but above this, the game asks
ATTEMPT = 0.06  # and above this it was perhaps a try, though not worth a question
DISTANT = 0.85  # with talk about, a voice much fainter than the last player's is ignored below this
CERTAIN = 0.97  # listening again would not change it
HOPELESS = 0.003

_DEAR_VERBS = {Verb.SCORE, Verb.SCORE_TEAM, Verb.UNDO, Verb.SKIP, Verb.LEAVE, Verb.DONE}


def bar(command: Command, moment: Moment) -> float:
    """The confidence at which the game acts without asking."""
    if _is_loose_question(command):
        return HARMLESS
    if command.verb in QUESTIONS or (command.verb is Verb.ROLL and moment.expect is Expect.ROLL):
        return CHEAP
    if command.clarity is Clarity.GUESSED:
        return ORDINARY if command.verb is Verb.PAUSE else NEVER
    if command.verb is Verb.NUMBER and is_awaited(command, moment):
        return CHEAP
    scores = command.verb is Verb.KEEP and moment.last_roll
    return DEAR if command.verb in _DEAR_VERBS or scores or (command.verb in ANSWERS and moment.grave) else ORDINARY


def asking_bar(command: Command, moment: Moment) -> float:
    """A question about a move that was due hardly interrupts, and a child who needs a break must not be missed."""
    if command.verb is Verb.NUMBER and moment.expect is Expect.NUMBER:
        return ASK_NUMBER
    if _is_loose_question(command):
        return HARMLESS
    due = is_awaited(command, moment) and command.verb not in REFERENCES and command.clarity is not Clarity.GUESSED
    return ASK_AWAITED if due or command.verb is Verb.PAUSE else ASK


def _is_loose_question(command: Command) -> bool:
    return command.verb in QUESTIONS and command.clarity is Clarity.GUESSED
