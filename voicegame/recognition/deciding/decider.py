"""Decides what an utterance was: a command, perhaps a command, or talk."""

from dataclasses import dataclass, replace

from voicegame.commands.command import Command
from voicegame.commands.moment import Expect
from voicegame.commands.parser import Parser
from voicegame.recognition.deciding import bars
from voicegame.recognition.deciding.confidence import Confidence
from voicegame.recognition.deciding.evidence import Evidence
from voicegame.recognition.deciding.expectations import handicap, is_incomplete
from voicegame.recognition.deciding.features import features
from voicegame.recognition.deciding.hypotheses import Hypotheses, Hypothesis, likeliest_first
from voicegame.recognition.outcomes import Verdict

_MAY_GO_ON = 3.0  # an unfinished hypothesis this close is worth waiting for


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    text: str
    command: Command | None = None
    confidence: float = 0.0  # in the likeliest command, whether or not it is taken up
    unfinished: bool = False
    started: bool = False  # it is a command, or plainly the start of one


class Decider:
    def __init__(self, parser: Parser, hypotheses: Hypotheses, confidence: Confidence) -> None:
        self._parser, self._hypotheses, self._confidence = parser, hypotheses, confidence

    def decision(self, evidence: Evidence) -> Decision:
        moment, candidates = evidence.moment, evidence.candidates()
        handicaps = [handicap(each.command, moment) for each in candidates]
        rows = features(evidence, candidates, self._parser)
        chances = self._confidence.chances(rows, bool(evidence.opinions), handicaps)
        confidence = max(chances, default=0.0)
        best = candidates[chances.index(confidence)] if candidates else None
        if best is None or confidence < bars.asking_bar(best.command, moment):
            return self._no_command(evidence, confidence, meant=sum(chances) >= bars.CHEAP)
        verdict = verdict_on(best.command, confidence, evidence)
        if verdict is Verdict.IGNORE:
            return Decision(verdict, evidence.best.text)
        goes_on = self._goes_on(evidence, best.command) if verdict is Verdict.ACT else self._may_go_on(evidence)
        unfinished = goes_on or is_incomplete(best.command, moment)
        return Decision(verdict, best.best.text, best.command, confidence, unfinished, verdict is Verdict.ACT)

    def _no_command(self, evidence: Evidence, confidence: float, meant: bool) -> Decision:
        text = evidence.best.text
        started = self._parser.starts_a_move(text)
        sound = evidence.acoustics
        meant = (meant or started) and not (sound.distant or (sound.talk and sound.talk.recent))
        unfinished = self._may_go_on(evidence) and not _blends_in(evidence)
        return Decision(Verdict.MISS if meant else Verdict.IGNORE, text, None, confidence, unfinished, started)

    def _unfinished(self, evidence: Evidence, within: float) -> list[Hypothesis]:
        every = likeliest_first(*evidence.passes, *(opinion.own for opinion in evidence.opinions))
        close = {(each.text, each.command): each for each in every if each.behind <= within and each.text}
        return [each for each in close.values() if self._hypotheses.is_unfinished(each, evidence.moment)]

    def _may_go_on(self, evidence: Evidence) -> bool:
        return bool(self._unfinished(evidence, _MAY_GO_ON))

    def _goes_on(self, evidence: Evidence, command: Command) -> bool:
        """Whether a real start, and not just "my" for "Mike", is as likely as the command."""
        if evidence.moment.expect in (Expect.YES_NO, Expect.NUMBER):
            return False
        lag = min((each.behind for each in evidence.passes[0] if each.command == command), default=_MAY_GO_ON)
        parser = self._parser
        if any(parser.hesitates(opinion.own[0].text) for opinion in evidence.opinions):
            return True
        texts = (each.text for each in self._unfinished(replace(evidence, opinions=()), lag))
        return any(" " in text or parser.starts_a_move(text) or parser.hesitates(text) for text in texts)


def verdict_on(command: Command, confidence: float, evidence: Evidence) -> Verdict:
    least = bars.DISTANT if evidence.acoustics.distant else bars.asking_bar(command, evidence.moment)
    if confidence < (bars.CERTAIN if _blends_in(evidence) else least):
        return Verdict.IGNORE
    bar = max(bars.bar(command, evidence.moment), bars.DEAR * evidence.acoustics.damaged)
    return Verdict.ACT if confidence >= bar else Verdict.ASK


def _blends_in(evidence: Evidence) -> bool:
    """It is one more voice in talk that has not stopped for long, and no nearer than the rest."""
    sound = evidence.acoustics
    if not sound.talk or sound.talk.gap >= 0.7:
        return False
    return sound.distant or (sound.talk.endless and sound.level < 2 * sound.talk.level)
