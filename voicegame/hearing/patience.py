"""How long a silence ends an utterance, in seconds. It depends on what has been said so far."""

from voicegame.hearing.judge import Opinion
from voicegame.hearing.outcomes import Verdict
from voicegame.phrases.command import Expect, Moment, Verb

NOISE = 0.25
CLOSED = 0.44  # "yes": just longer than the gaps inside a sentence
GROWING = 0.57  # "keep the Hulks" may go on "...and the Storms", or "...no, the Storms!"
TALK = 0.7
OUT_OF_TURN = 1.2  # a "yeah" that answers nothing mostly starts a sentence
UNFINISHED = 2.0  # "keep the..."


def patience(opinion: Opinion, moment: Moment) -> float:
    command = opinion.command
    if not opinion.text:
        return NOISE
    if opinion.unfinished:
        return UNFINISHED
    if command is None:
        return TALK
    if command.verb is Verb.YES and moment.expect is not Expect.YES_NO:
        return OUT_OF_TURN
    if command.picks or moment.expect is Expect.CHOICE or opinion.verdict is Verdict.ASK:
        return GROWING
    return CLOSED
