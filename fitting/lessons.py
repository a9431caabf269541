"""What each recording teaches, and how it fares under a network that has not learned from its speaker."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import log2

from fitting.training import Example, train
from rigs.labelled import Clip, parser_for
from voicegame.commands.attention import attend
from voicegame.commands.expectations import handicap
from voicegame.recognition.deciding.confidence import Confidence, Network
from voicegame.recognition.deciding.decider import manner_of
from voicegame.recognition.deciding.evidence import Candidate, Evidence
from voicegame.recognition.deciding.features import features
from voicegame.recognition.outcomes import Settled

FOLDS = 5
_BANDS_AN_OCTAVE = 8
_EARLY = 0.5  # the weight of a decision that the listener would have thought over


@dataclass(frozen=True)
class Case:
    evidence: Evidence
    candidates: list[Candidate]
    example: Example
    final: bool

    def settled(self, network: Network) -> tuple[Settled, float]:
        handicaps = [handicap(each.command, self.evidence.moment) for each in self.candidates]
        chances = Confidence({"": network}).chances(self.example.rows, "", handicaps)
        best = self.candidates[chances.index(max(chances))]
        verdict = attend(best.command, manner_of(self.evidence, self.candidates, chances), self.evidence.moment)
        return Settled(verdict, best.best.text, best.command), max(chances)


@dataclass(frozen=True)
class Lesson:
    clip: Clip
    fold: int
    cases: list[Case]


def lesson(clip: Clip, heard: list[Evidence], case: str) -> Lesson:
    """A clip that names no speaker goes with those of the same pitch, which keeps most of one voice together."""
    loudest = max((each.acoustics for each in heard), key=lambda each: each.level, default=None)
    speaker = clip.speaker or str(loudest and round(_BANDS_AN_OCTAVE * log2(loudest.pitch.hertz)))
    cases = [found for each in heard if each.case == case for found in _cases(clip, each, last=each is heard[-1])]
    return Lesson(clip, zlib.crc32(speaker.encode()) % FOLDS, cases)


def fitted(lessons: list[Lesson], without_fold: int | None = None) -> Network:
    examples = [case.example for each in lessons if each.fold != without_fold for case in each.cases]
    return train(examples)


def unseen(lessons: list[Lesson]) -> Iterator[tuple[Clip, list[tuple[Settled, float]]]]:
    """Each clip's verdicts, with their confidence."""
    networks = {fold: fitted(lessons, fold) for fold in {each.fold for each in lessons}}
    for each in lessons:
        yield each.clip, [case.settled(networks[each.fold]) for case in each.cases if case.final]


def _cases(clip: Clip, evidence: Evidence, last: bool) -> Iterator[Case]:
    """The command of a clip is its last utterance. The same words before that may be a first try or coaching."""
    first = replace(evidence, passes=evidence.passes[:1], opinions=evidence.opinions[:1])
    for each in (evidence, first) if len(evidence.passes) > 1 else (evidence,):
        if candidates := each.candidates():
            rows = features(each, candidates, parser_for(clip.theme, clip.moment.real_dice))
            right = [clip.is_right(candidate.command) for candidate in candidates]
            weight = clip.weight * (1 if each is evidence else _EARLY) * (last or not any(right))
            yield Case(each, candidates, Example(rows, right, weight), each is evidence)
