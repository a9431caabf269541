"""How long a silence ends an utterance, in seconds. It depends on what has been said so far."""

from voicegame.commands.attention import Verdict
from voicegame.commands.command import QUESTIONS, Verb
from voicegame.commands.expectations import is_awaited
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.deciding.decider import Decision

NOISE = 0.3
CLOSED = 0.44  # "yes": just longer than the gaps inside a sentence
GROWING = 0.57  # "keep the Hulks" may go on "...and the Storms", or "...no, the Storms!"
TALK = 0.7  # or what may be talk
ODD = 1.2  # a doubtful command that nobody asked for, or a "yeah" that answers nothing, mostly starts a sentence
UNFINISHED = 2.0  # "keep the..."

FIRM = 0.19  # about as soon as one person answers another, and just before the second recognizer is asked

_DOUBTFUL = 0.9


def is_firm(decision: Decision, moment: Moment, silence: float) -> bool:
    """Only more words are likely to change it, so it can be said back."""
    return decision.command is not None and silence >= FIRM and closing_silence(decision, moment) <= GROWING


def closing_silence(decision: Decision, moment: Moment) -> float:
    command, doubtful = decision.command, decision.verdict is not Verdict.ACT or decision.confidence < _DOUBTFUL
    if decision.unfinished:
        return UNFINISHED
    if command is None:
        return TALK if decision.text else NOISE
    unbidden = not is_awaited(command, moment) and command.verb not in QUESTIONS
    if unbidden and (doubtful or command.verb is Verb.YES):
        return ODD
    if doubtful:
        return TALK
    return GROWING if command.picks or moment.expect is Expect.CHOICE else CLOSED
