"""How long a silence ends an utterance. It depends on what has been said so far."""

from voicegame.hearing.judge import Opinion
from voicegame.hearing.outcomes import Verdict
from voicegame.phrases.command import Moment, Verb

CLOSED = 0.38  # "score Storm": just longer than the gaps inside a sentence
GROWING = 0.64  # "keep the Hulks" may go on "...and the Storms"
TALK = 0.7
UNFINISHED = 2.0  # "keep the..."


def patience(opinion: Opinion, moment: Moment) -> float:
    command = opinion.command
    if opinion.unfinished:
        return UNFINISHED
    if command is None or opinion.verdict is not Verdict.ACT:
        return TALK
    if command.bare or (command.verb in (Verb.KEEP, Verb.REROLL) and not moment.last_roll):
        return GROWING
    return CLOSED
