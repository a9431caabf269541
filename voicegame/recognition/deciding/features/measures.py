"""What the features are measured with."""

from difflib import SequenceMatcher
from math import exp

from voicegame.commands.command import Command
from voicegame.commands.parser import Parser
from voicegame.language.mishearings import rough_sound
from voicegame.recognition.deciding.evidence import Candidate, meaning
from voicegame.recognition.deciding.hypotheses import OUT_OF_SIGHT, Hypothesis

Features = dict[str, float]
FAR = 25.0  # behind a free reading


def speaks_for(hypothesis: Hypothesis, command: Command | None) -> bool:
    if hypothesis.command is None or command is None:
        return hypothesis.command is command
    return hypothesis.command.verb is command.verb and meaning(hypothesis.command) == meaning(command)


def lag_of(hypotheses: list[Hypothesis], command: Command | None) -> float:
    return min(OUT_OF_SIGHT, next((each.behind for each in hypotheses if speaks_for(each, command)), OUT_OF_SIGHT))


def share(hypotheses: list[Hypothesis], command: Command) -> float:
    weights = [(exp(-0.6 * each.behind), speaks_for(each, command)) for each in hypotheses]
    return sum(weight for weight, speaks in weights if speaks) / sum(weight for weight, _ in weights)


def likeness(text: str, candidate: Candidate) -> float:
    return SequenceMatcher(None, rough_sound(text), rough_sound(candidate.best.text)).ratio()


def tells_of_talk(hypothesis: Hypothesis, parser: Parser) -> bool:
    """It is "don't...", "um" or "I like Hulk"."""
    text = hypothesis.text
    return not hypothesis.command and (parser.hesitates(text) or parser.negates(text) or parser.is_near_miss(text))


def within(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
