"""Decides on an utterance at each of its pauses: at once by a glance, and then with more care while the pause lasts."""

from dataclasses import replace
from enum import IntEnum, auto

from voicegame.commands import costs
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.parser import Parser
from voicegame.recognition.deciding.confidence import Confidence
from voicegame.recognition.deciding.decider import Decider, Decision
from voicegame.recognition.deciding.evidence import Evidence
from voicegame.recognition.deciding.hypotheses import Hypotheses, Hypothesis, likeliest_first
from voicegame.recognition.deciding.second_opinion import SecondOpinion
from voicegame.recognition.recognizers.grammars import Grammars
from voicegame.recognition.recognizers.interface import Reading, Recognizer
from voicegame.recognition.recognizers.transcriber import Transcriber, read_otherwise
from voicegame.recognition.recognizers.vocabulary import Vocabulary
from voicegame.recognition.recognizers.vosk import Decoder, VoskModel
from voicegame.recognition.segmenting.segment import TAIL_FRAMES
from voicegame.recognition.segmenting.utterance import Utterance
from voicegame.themes.theme import Theme

_GLANCE = 6  # readings
_HOPELESS = 0.003
_SHORT = 4  # words
_LONGEST_SAYING = 3.0  # seconds of voice in which a wording may hide that Vosk has no reading for


class _Stage(IntEnum):
    SPEAKING = auto()
    GLANCED = auto()
    WEIGHED = auto()


class Interpreter:
    evidence: Evidence | None
    decision: Decision | None  # None while the speaker speaks
    _transcriber: Transcriber | None
    _readings: list[Reading]
    _stage: _Stage

    def __init__(self, model: VoskModel, second: Recognizer | None, theme: Theme, confidence: Confidence) -> None:
        self._model, self._second, self._theme, self._confidence = model, second, theme, confidence
        self._vocabulary = Vocabulary(model, theme)
        self._grammars = Grammars(model, self._vocabulary)
        self._moment = Moment(Expect.ROLL)
        self._know_people()
        self.begin()

    @property
    def weighed(self) -> bool:
        """More silence won't change the decision."""
        return self._stage is _Stage.WEIGHED

    def expect(self, moment: Moment) -> None:
        before, self._moment = self._moment, moment
        if _people(moment) != _people(before):
            self._know_people()
        if moment != before:
            self._read_again()

    def prepare(self) -> None:
        """For a moment in which nobody speaks."""
        self._model.prepare(self._grammars.at(self._moment))

    def begin(self) -> None:
        self._earlier: list[Hypothesis] = []
        self._read_again()

    def next_segment(self) -> None:
        if evidence := self.evidence:
            own = (replace(each, behind=each.behind + 1) for opinion in evidence.opinions for each in opinion.own)
            self._earlier = self._hypotheses.carried(likeliest_first(*evidence.passes, own), self._moment)
        self._read_again()

    def follow(self, utterance: Utterance, ended: bool, thrifty: bool) -> None:
        """`thrifty`: it is probably a television, so nothing is done early, or for a poor reading."""
        segment = utterance.segment
        if self._stage > _Stage.SPEAKING and segment.silent_frames == 0:
            self._read_again()  # Vosk can't go on after it has given its readings
        due = ended or segment.silent_frames >= TAIL_FRAMES
        if self._stage is _Stage.SPEAKING and (due or not thrifty):
            transcriber = self._transcriber = self._transcriber or Transcriber(self._decoder(), segment)
            if due or segment.pauses:
                self._readings, self._stage = transcriber.finish(), _Stage.GLANCED
                self._decide(self._first_evidence(utterance, self._readings[:_GLANCE]))
            else:
                transcriber.keep_up()
        if self._stage is _Stage.GLANCED and due and self._transcriber:
            self._stage = _Stage.WEIGHED
            self._weigh(utterance, self._transcriber.speaker.warp, thrifty)

    def _weigh(self, utterance: Utterance, warp: float, thrifty: bool) -> None:
        evidence = self._first_evidence(utterance, self._readings)
        confidence = self._decide(evidence).confidence
        too_long = evidence.acoustics.seconds > _LONGEST_SAYING and not evidence.candidates()
        if too_long or (thrifty and confidence < costs.ATTEMPT):
            return
        if self._opinion:
            evidence = replace(evidence, opinions=(self._opinion.of(utterance.sound(), warp, evidence),))
            confidence = self._decide(evidence).confidence
        if confidence >= costs.CERTAIN or (confidence < _HOPELESS and len(evidence.best.text.split()) > _SHORT):
            return
        other = self._pass(utterance, read_otherwise(self._decoder(), utterance.segment))
        evidence = replace(evidence, passes=(*evidence.passes, other))
        if self._opinion:
            opinion = self._opinion.of(utterance.sound(), 1.0 if warp < 0.93 else 0.87, evidence)
            evidence = replace(evidence, opinions=(*evidence.opinions, opinion))
        self._decide(evidence)

    def _first_evidence(self, utterance: Utterance, readings: list[Reading]) -> Evidence:
        return Evidence(self._theme, self._moment, utterance.acoustics(), (self._pass(utterance, readings),))

    def _pass(self, utterance: Utterance, readings: list[Reading]) -> list[Hypothesis]:
        return self._hypotheses.of(readings, self._earlier, self._moment, utterance.over_talk)

    def _decide(self, evidence: Evidence) -> Decision:
        self.evidence = evidence
        self.decision = self._decider.decision(evidence)
        return self.decision

    def _read_again(self) -> None:
        """Decode the latest segment from its start."""
        self.evidence = self.decision = self._transcriber = None
        self._readings = []
        self._stage = _Stage.SPEAKING

    def _know_people(self) -> None:
        parser = Parser(self._theme, *_people(self._moment))
        parser.unfinished("")  # it makes its tables at the first call, which a player should not wait for
        self._hypotheses = Hypotheses(parser, self._vocabulary)
        self._decider = Decider(parser, self._hypotheses, self._confidence)
        self._opinion = self._second and SecondOpinion(self._second, self._hypotheses, self._theme)

    def _decoder(self) -> Decoder:
        return self._model.decoder(self._grammars.at(self._moment))


def _people(moment: Moment) -> tuple[tuple[str, ...], tuple[str, ...], bool, tuple[str, ...]]:
    """What the parser is made from, beside the theme."""
    return moment.seats, moment.names, moment.real_dice, moment.colours
