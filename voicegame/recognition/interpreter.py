"""Decides on an utterance at each of its pauses: at once by a glance, and then with more care while the pause lasts."""

from collections.abc import Mapping
from dataclasses import replace
from enum import IntEnum, auto

from voicegame.commands import costs
from voicegame.commands.attention import Verdict
from voicegame.commands.command import MOVES, Command
from voicegame.commands.manner import Earlier
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.parser import Parser
from voicegame.recognition.deciding.confidence import Confidence
from voicegame.recognition.deciding.decider import Decider, Decision
from voicegame.recognition.deciding.evidence import Evidence
from voicegame.recognition.deciding.hypotheses import Hypotheses, Hypothesis, likeliest_first
from voicegame.recognition.deciding.second_opinion import with_opinion
from voicegame.recognition.expecting.primed import Primed
from voicegame.recognition.keeping_up import Haste
from voicegame.recognition.players_voices import PlayersVoices
from voicegame.recognition.recognizers.conditioning import Speaker, conditioned, speaker_of
from voicegame.recognition.recognizers.interface import Decoder, Reading, Recognizers, Transcript
from voicegame.recognition.recognizers.transcriber import Transcriber, read_otherwise
from voicegame.recognition.segmenting.segment import TAIL_FRAMES
from voicegame.recognition.segmenting.utterance import Utterance
from voicegame.themes.theme import Theme

_GLANCE = 6  # readings
_HOPELESS = 0.003
_MAY_BE_THE_SAME = 0.08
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
    _transcript: Transcript
    _stage: _Stage
    _words_before: str | None

    def __init__(
        self, recognizers: Recognizers, theme: Theme, say_like: Mapping[str, str], confidence: Confidence
    ) -> None:
        self.haste = Haste.NONE
        self._theme, self._confidence = theme, confidence
        self._main = Primed(recognizers.main, theme, say_like)
        self._second = Primed(recognizers.second, theme, say_like, only_likely=True) if recognizers.second else None
        self._moment = Moment(Expect.ROLL)
        self._know_people()
        self.start_afresh()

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
        for recognizer in filter(None, (self._main, self._second)):
            recognizer.prepare(self._moment)

    def start_afresh(self) -> None:
        self._voices = PlayersVoices()
        self._obeyed: Command | None = None
        self._unheeded = b""
        self.begin()

    def begin(self) -> None:
        self._carried: list[Hypothesis] = []
        self._words_before = None
        self._read_again()

    def settled(self, decision: Decision) -> None:
        """What came of an utterance is evidence for those that follow."""
        recall = decision.manner.recall
        self._unheeded = recall.imprint if recall and decision.verdict is not Verdict.ACT else b""
        if decision.verdict is Verdict.ACT:
            self._obeyed = decision.command
        elif not (decision.manner.earlier and decision.manner.earlier.obeyed == decision.command):
            self._obeyed = None
        if self.evidence and decision.verdict is Verdict.ACT and decision.command and decision.command.verb in MOVES:
            self._voices.moved(self.evidence.acoustics.pitch, self._moment)

    def forget_obeyed(self) -> None:
        self._obeyed = None

    def next_segment(self) -> None:
        if evidence := self.evidence:
            own = (replace(each, behind=each.behind + 1) for opinion in evidence.opinions for each in opinion.own)
            self._carried = self._hypotheses.carried(likeliest_first(*evidence.passes, own), self._moment)
        self._read_again()

    def follow(self, utterance: Utterance, ended: bool, thrifty: bool) -> None:
        """`thrifty`: it is probably a television, so nothing is done early, or for a poor reading."""
        segment = utterance.segment
        if self._stage > _Stage.SPEAKING and segment.silent_frames == 0:
            self._read_again()  # a decoder can't go on after it has given its transcript
        due = ended or segment.silent_frames >= TAIL_FRAMES
        if self._stage is _Stage.SPEAKING and (due or not thrifty):
            transcriber = self._transcriber = self._transcriber or Transcriber(self._decoder(), segment)
            if due or segment.pauses:
                self._transcript, self._stage = transcriber.finish(), _Stage.GLANCED
                self._glance(utterance, transcriber.speaker)
            else:
                transcriber.keep_up()
        if self._stage is _Stage.GLANCED and due and self._transcriber and self.evidence:
            self._stage = _Stage.WEIGHED
            self._weigh(utterance, self.evidence, self._transcriber.speaker, thrifty)

    def _glance(self, utterance: Utterance, speaker: Speaker) -> None:
        first = self._pass(utterance, self._transcript.readings[: None if self._transcript.free else _GLANCE])
        evidence = Evidence(self._theme, self._moment, utterance.acoustics(), (first,), main=self._main.name)
        evidence = replace(evidence, childs_pitch=self._voices.childs_pitch(self._moment), unheeded=self._unheeded)
        if self._transcript.free:
            evidence = self._with_opinion(evidence, utterance, self._transcript, speaker)
        self._decide(evidence, utterance)

    def _weigh(self, utterance: Utterance, evidence: Evidence, speaker: Speaker, thrifty: bool) -> None:
        if not evidence.opinions:
            evidence = replace(evidence, passes=(self._pass(utterance, self._transcript.readings),))
        confidence = self._decide(evidence, utterance).confidence
        too_long = evidence.acoustics.seconds > _LONGEST_SAYING and not evidence.candidates()
        too_long = too_long and not self._hypotheses.may_be_repeats(evidence.best)
        if too_long or (thrifty and confidence < costs.ATTEMPT):
            return
        much_haste = self.haste is Haste.MUCH
        if (self.haste is not Haste.NONE and confidence >= costs.CERTAIN) or (much_haste and confidence < _HOPELESS):
            return
        if self._second:
            evidence = self._with_opinion(evidence, utterance, self._transcript, speaker)
            confidence = self._decide(evidence, utterance).confidence
        if confidence >= costs.CERTAIN or (confidence < _HOPELESS and len(evidence.words.split()) > _SHORT):
            return
        if much_haste:
            return
        other = read_otherwise(self._decoder(), utterance.segment)
        evidence = replace(evidence, passes=(*evidence.passes, self._pass(utterance, other.readings)))
        if evidence.opinions:
            warp = 1.0 if speaker.warp < 0.93 else 0.87
            evidence = self._with_opinion(evidence, utterance, other, replace(speaker, warp=warp))
        self._decide(evidence, utterance)

    def _with_opinion(self, evidence: Evidence, utterance: Utterance, latest: Transcript, speaker: Speaker) -> Evidence:
        """`latest` is the main recognizer's transcript of the last segment, which serves if that is all there is."""
        reader = self._second or self._main
        if not latest.free or len(utterance.segments) > 1:
            latest = reader.transcribe(conditioned(utterance.sound(), speaker), self._moment)
        return with_opinion(evidence, latest, reader.vocabulary, self._hypotheses)

    def _pass(self, utterance: Utterance, readings: list[Reading]) -> list[Hypothesis]:
        return self._hypotheses.of(readings, self._main.vocabulary, self._carried, self._moment, utterance.over_talk)

    def _decide(self, evidence: Evidence, utterance: Utterance) -> Decision:
        self.evidence = replace(evidence, earlier=self._earlier(evidence, utterance))
        self.decision = self._decider.decision(self.evidence)
        return self.decision

    def _earlier(self, evidence: Evidence, utterance: Utterance) -> Earlier | None:
        """Its words are read only when they may be the start of a sentence that ends in a command."""
        if (before := utterance.before) is None:
            return None
        same_voice = before.same_voice(evidence.acoustics.pitch, evidence.acoustics.level)
        runs_on = before.may_run_on(evidence.acoustics.level) and not utterance.over_talk
        if self._words_before is None and (runs_on or same_voice > _MAY_BE_THE_SAME) and evidence.candidates():
            sound = conditioned(before.sound, speaker_of(before.sound))
            self._words_before = (self._second or self._main).words_in(sound, self._moment)
        return Earlier(self._words_before or "", before.gap, same_voice, self._obeyed)

    def _read_again(self) -> None:
        """Decode the latest segment from its start."""
        self.evidence = self.decision = self._transcriber = None
        self._transcript = Transcript([])
        self._stage = _Stage.SPEAKING

    def _know_people(self) -> None:
        parser = Parser(self._theme, *_people(self._moment))
        parser.unfinished("")  # it makes its tables at the first call, which a player should not wait for
        self._hypotheses = Hypotheses(parser, self._theme)
        self._decider = Decider(parser, self._hypotheses, self._confidence)

    def _decoder(self) -> Decoder:
        return self._main.decoder(self._moment)


def _people(moment: Moment) -> tuple[tuple[str, ...], tuple[str, ...], bool, tuple[str, ...]]:
    """What the parser is made from, beside the theme."""
    return moment.seats, moment.names, moment.real_dice, moment.colours
