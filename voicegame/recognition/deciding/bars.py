"""How confident the game must be. The dearer a mistake, the higher the bar."""

from voicegame.commands.command import ANSWERS, QUESTIONS, Clarity, Command, Verb
from voicegame.commands.moment import Expect, Moment

CHEAP = 0.5  # a question, or a turn's first roll, which was due anyway
ORDINARY = 0.68
DEAR = 0.78  # it ends a turn or a game, or takes something back
NEVER = 1.1

ASK = 0.3  # below its bar but above this, the game asks
ATTEMPT = 0.06  # and above this it was perhaps a try, though not worth a question
CERTAIN = 0.97  # listening again would not change it
HOPELESS = 0.003

_DEAR_VERBS = {Verb.SCORE, Verb.SCORE_TEAM, Verb.UNDO, Verb.QUIT, Verb.NEW_GAME, Verb.SKIP, Verb.LEAVE, Verb.DONE}


def bar(command: Command, moment: Moment) -> float:
    """The confidence at which the game acts without asking."""
    if command.verb in QUESTIONS or (command.verb is Verb.ROLL and moment.expect is Expect.ROLL):
        return CHEAP
    if command.clarity is Clarity.GUESSED:
        return ORDINARY if command.verb is Verb.PAUSE else NEVER
    scores = command.verb is Verb.KEEP and moment.last_roll
    return DEAR if command.verb in _DEAR_VERBS or scores or (command.verb in ANSWERS and moment.grave) else ORDINARY
