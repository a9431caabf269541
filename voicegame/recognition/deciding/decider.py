"""Decides what an utterance was: a command, perhaps a command, or talk."""

from dataclasses import dataclass, replace
from functools import cache, partial

from voicegame.commands import costs
from voicegame.commands.attention import Verdict, attend
from voicegame.commands.command import Command
from voicegame.commands.examples import Recall
from voicegame.commands.expectations import handicap, is_incomplete
from voicegame.commands.manner import Manner, Voice
from voicegame.commands.moment import Expect
from voicegame.commands.parser import Parser
from voicegame.language.listening_for import ADDRESSING
from voicegame.language.words import words_of
from voicegame.recognition.deciding.confidence import Confidence
from voicegame.recognition.deciding.evidence import Candidate, Evidence, meaning
from voicegame.recognition.deciding.features import features
from voicegame.recognition.deciding.hypotheses import Hypotheses, Hypothesis, likeliest_first
from voicegame.recognition.learning.imprints import imprint_of
from voicegame.recognition.learning.resemblance import Likenesses, sounds_the_same
from voicegame.recognition.outcomes import NOTHING_HEARD
from voicegame.recognition.players_voices import grown_up_chance

_LIKELY = 0.5
_MAY_GO_ON = 3.0  # an unfinished hypothesis this close is worth waiting for


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    text: str
    command: Command | None = None
    manner: Manner = NOTHING_HEARD
    unfinished: bool = False
    started: bool = False  # it is a command, or plainly the start of one

    @property
    def confidence(self) -> float:
        """In the likeliest command, whether or not it is taken up."""
        return self.manner.confidence


class Decider:
    def __init__(self, parser: Parser, hypotheses: Hypotheses, confidence: Confidence) -> None:
        self._parser, self._hypotheses, self._confidence = parser, hypotheses, confidence
        self._likenesses = cache(partial(Likenesses, parser))  # by theme

    def decision(self, evidence: Evidence) -> Decision:
        moment, candidates = evidence.moment, evidence.candidates()
        handicaps = [handicap(each.command, moment) for each in candidates]
        rows = features(evidence, candidates, self._parser)
        chances = self._confidence.chances(rows, evidence.case, handicaps)
        unaided = self._among(evidence, candidates, chances)
        if not (imprint := imprint_of(evidence)):
            return unaided
        likenesses = self._likenesses(evidence.theme)
        alike, decision = likenesses.of(imprint, moment), unaided
        if alike:
            decision = self._among(*likenesses.weighed(imprint, evidence, candidates, chances))
        like = alike.get(meaning(decision.command)) if decision.command else None
        recall = Recall(
            imprint,
            like=like.example if like else None,
            again=sounds_the_same(imprint, evidence.unheeded),
            unaided=unaided.command if unaided.verdict is Verdict.ACT else None,
        )
        return replace(decision, manner=replace(decision.manner, recall=recall))

    def _among(self, evidence: Evidence, candidates: list[Candidate], chances: list[float]) -> Decision:
        moment, manner = evidence.moment, manner_of(evidence, candidates, chances)
        best = candidates[chances.index(manner.confidence)] if candidates else None
        if best is None or manner.confidence < costs.asking_bar(best.command, manner, moment):
            return self._no_command(evidence, manner)
        verdict = attend(best.command, manner, moment)
        goes_on = self._goes_on(evidence, best.command) if verdict is Verdict.ACT else self._may_go_on(evidence)
        unfinished = goes_on or is_incomplete(best.command, moment)
        return Decision(verdict, best.best.text, best.command, manner, unfinished, verdict is Verdict.ACT)

    def _no_command(self, evidence: Evidence, manner: Manner) -> Decision:
        text, voice = evidence.best.text, manner.voice
        if started := self._parser.starts_a_move(text):
            manner = replace(manner, meant=1.0)
        if voice.distant or voice.blends_in:
            manner = replace(manner, confidence=0.0)
        unfinished = self._may_go_on(evidence) and not voice.blends_in
        return Decision(attend(None, manner, evidence.moment), text, None, manner, unfinished, started)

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


def manner_of(evidence: Evidence, candidates: list[Candidate], chances: list[float]) -> Manner:
    sound = evidence.acoustics
    voice = Voice(
        grown_up=grown_up_chance(sound.pitch, evidence.childs_pitch),
        childs_turn=evidence.childs_pitch is not None,
        seconds=sound.seconds,
        damaged=sound.damaged,
        distant=sound.distant,
        amid_talk=bool(sound.talk and sound.talk.recent),
        blends_in=_blends_in(evidence),
    )
    confidence, words = max(chances, default=0.0), evidence.words
    if confidence >= _LIKELY and _is_garbled(evidence, text := candidates[chances.index(confidence)].best.text):
        words = text
    return Manner(True, confidence, sum(chances), words, voice, evidence.earlier)


def _is_garbled(evidence: Evidence, text: str) -> bool:
    """Unclear speech is read as all kinds of sentences, whose "you" must not make talk of a likely command."""
    free, read, own = words_of(evidence.words), words_of(evidence.best.text), words_of(text)
    if evidence.case == "both" and read != own and read[:2] == free[:2]:  # both recognizers heard how it began
        return False
    invented_start = evidence.case == "both" and read == own == free[1:] and free[0] in ADDRESSING
    return invented_start or not set(own[-2:]) <= set(free)


def _blends_in(evidence: Evidence) -> bool:
    """It is one more voice in talk that has not stopped for long, and no nearer than the rest."""
    sound = evidence.acoustics
    if not sound.talk or sound.talk.gap >= 0.7:
        return False
    return sound.distant or (sound.talk.endless and sound.level < 2 * sound.talk.level)
