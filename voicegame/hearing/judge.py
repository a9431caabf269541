"""Decides what an utterance was: a command, perhaps a command, or talk.

Every reading that parses speaks for its command, and every other reading for talk. Scores are natural logarithms.
"""

from dataclasses import dataclass

from voicegame.hearing.outcomes import Verdict
from voicegame.hearing.plausibility import P, benefit_of_doubt, likelihood
from voicegame.hearing.senses import OUT_OF_SIGHT, Sense, Senses
from voicegame.phrases.command import Command, Expect, Moment, Verb
from voicegame.phrases.parser import Parser

_SHORT = 3


@dataclass(frozen=True)
class Opinion:
    verdict: Verdict
    text: str
    command: Command | None = None
    unfinished: bool = False
    doubtful: bool = False  # a second hearing may change it


class Judge:
    def __init__(self, parser: Parser, senses: Senses) -> None:
        self._parser, self._senses = parser, senses

    def opinion(self, heard: list[list[Sense]], moment: Moment, wary: bool, childlike: float) -> Opinion:
        senses = sorted((sense for each in heard for sense in each), key=lambda sense: sense.behind)
        texts = {sense.command: sense.text for sense in reversed(senses)}
        top = heard[0][0].text
        ranked = sorted(((likelihood(c, moment) - _behind(heard, c), c) for c in texts if c), key=lambda pair: -pair[0])
        waiting = min((s.behind for s in senses if s.behind < 6 and self._senses.is_unfinished(s)), default=99)
        if not ranked:
            unfinished = waiting < P["unf"] and bool(top)
            return Opinion(Verdict.IGNORE, top, None, unfinished, len(top.split()) <= _SHORT)
        score, command = ranked[0]
        text = texts[command]
        lead = _behind(heard, None) - _behind(heard, command) + benefit_of_doubt(command, text, moment)
        lead -= P["wary"] * wary + P["adult"] * (1 - childlike)
        lead -= P["extra"] * max(0, len(top.split()) - len(text.split()))
        if self._parser.negates(top) and not self._parser.negates(text):
            lead -= P["neg"]
        if top in ("um", "uh"):
            lead -= P["um"]
        lead -= (
            P["short"] * (command.verb not in (Verb.YES, Verb.NO, Verb.NUMBER)) * (len(text) <= 6 and not command.picks)
        )
        gap = score - ranked[1][0] if len(ranked) > 1 else 99
        unfinished = waiting < (P["unf"] if lead < 0 else _behind(heard, command) + 0.01)
        if lead >= 0 and moment.expect in (Expect.YES_NO, Expect.NUMBER):
            unfinished = False
        doubtful = min(lead, gap) < P["sure"]
        if lead >= 0 and gap >= P["rival"]:
            return Opinion(Verdict.ACT, text, command, unfinished, doubtful)
        if lead >= -P["ask"]:
            return Opinion(Verdict.ASK, text, command, unfinished, doubtful)
        return Opinion(Verdict.IGNORE, top, None, unfinished, doubtful)


def _behind(heard: list[list[Sense]], command: Command | None) -> float:
    each = [min((s.behind for s in senses if s.command == command), default=OUT_OF_SIGHT) for senses in heard]
    return P["mix"] * min(each) + (1 - P["mix"]) * sum(each) / len(each)
