"""From a stream of sound to commands. Time is counted in samples, so a recording and a microphone fare alike."""

from collections.abc import Callable, Mapping

import numpy as np

from voicegame.commands import costs
from voicegame.commands.attention import Verdict
from voicegame.commands.command import Command
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.deciding.confidence import Confidence, fitted_confidence
from voicegame.recognition.deciding.decider import Decision
from voicegame.recognition.deciding.evidence import Evidence
from voicegame.recognition.endpointer import closing_silence, is_firm
from voicegame.recognition.interpreter import Interpreter
from voicegame.recognition.keeping_up import Haste
from voicegame.recognition.noise_watch import NoiseWatch
from voicegame.recognition.outcomes import Began, Firm, Leaning, Outcome, Settled, WentOn
from voicegame.recognition.recognizers.interface import Recognizers
from voicegame.recognition.segmenting.frames import FRAME, FRAME_SECONDS, Frame, frames_in
from voicegame.recognition.segmenting.segmenter import Change, Segmenter
from voicegame.recognition.segmenting.utterance import Utterance
from voicegame.recognition.segmenting.voice_detector import VoiceDetector
from voicegame.sound.samples import Samples
from voicegame.themes.theme import Theme

# Of voice. No command is longer, and decoding unclear talk takes ever more work and memory as it goes on.
_MOST_FRAMES, _MOST_FRAMES_OF_A_CALL, _MOST_FAINT_FRAMES = frames_in(5.5), frames_in(9), frames_in(2)
_STIR_FRAMES, _REPEAT_FRAMES = 5, frames_in(2.5)
_WORDS_OF_TALK, _WORDS_OF_PLAIN_TALK = 3, 5
_TALK = Decision(Verdict.IGNORE, "")


class Listener:
    """`witness` is shown the evidence on which each utterance was settled."""

    _announced: bool  # its Began was reported, so the narrator is giving way
    _started_a_command: bool
    _leaning: Command | None
    _firm: Command | None
    _stirred_at: int  # the frame at which it was withdrawn
    _was_firm: bool  # only once in an utterance, or the narrator would stammer along with the speaker

    def __init__(
        self,
        recognizers: Recognizers,
        theme: Theme,
        witness: Callable[[Evidence], None] = lambda _: None,
        confidence: Confidence | None = None,
        say_like: Mapping[str, str] | None = None,
    ) -> None:
        self._interpreter = Interpreter(recognizers, theme, say_like or {}, confidence or fitted_confidence())
        self._detector, self._witness = VoiceDetector(), witness
        self._moment = Moment(Expect.ROLL)
        self.start_afresh()

    @property
    def talk_goes_on(self) -> bool:
        """Somebody, or a television, has talked for much of the last twenty seconds."""
        return self._segmenter.background.endless

    @property
    def too_noisy(self) -> bool:
        return self._noise.too_noisy(self._segmenter.background)

    def start_afresh(self) -> None:
        """Forget everything heard, the room's level too: the next sound comes from somewhere else."""
        self._detector.forget()
        self._interpreter.start_afresh()
        self._segmenter, self._noise = Segmenter(), NoiseWatch()
        self._commanded_at = 0
        self.reset()

    def reset(self) -> None:
        """Drop the utterance in progress."""
        self._spare: Samples = np.zeros(0, np.float32)
        self._unheard = 0
        self._segmenter.end(was_talk=False)
        self._forget_utterance()

    def expect(self, moment: Moment) -> None:
        self._moment = moment
        self._interpreter.expect(moment)

    def prepare(self) -> None:
        """Do now what would otherwise hold up the first words at this moment of the game."""
        if not self._segmenter.utterance:
            self._interpreter.prepare()

    def hurry(self, haste: Haste) -> None:
        self._interpreter.haste = haste

    def skip(self, samples: int) -> None:
        """So much time has passed in which there was nothing to hear but the game itself."""
        frames, self._unheard = divmod(self._unheard + samples, FRAME)
        self._segmenter.background.now += frames
        if frames and not self._segmenter.utterance:
            self._detector.skip()

    def feed(self, block: Samples) -> list[Outcome]:
        sound = np.concatenate([self._spare, block], dtype=np.float32)
        whole = len(sound) // FRAME * FRAME
        self._spare = sound[whole:]
        frames = np.clip(np.nan_to_num(sound[:whole]), -1, 1).reshape(-1, FRAME) if whole else ()
        return [outcome for samples in frames for outcome in self._hear(samples)]

    def finish(self) -> list[Outcome]:
        """The sound has ended: settle what is left."""
        outcomes: list[Outcome] = []
        if utterance := self._segmenter.utterance:
            self._interpreter.follow(utterance, ended=True, thrifty=False)
            outcomes = self._settle(self._interpreter.decision or _TALK)
        self.reset()
        return outcomes

    def _hear(self, samples: Samples) -> list[Outcome]:
        frame = Frame(samples, self._detector.chance(samples), float(samples.std()))
        match self._segmenter.hear(frame, may_be_talk=not self._started_a_command):
            case Change.NEW_UTTERANCE:
                if self._segmenter.background.now - self._commanded_at > _REPEAT_FRAMES:
                    self._interpreter.forget_obeyed()  # whatever was said just before is talk, not that command
                self._interpreter.begin()
                self._leaning = None
            case Change.SAME_TALKER:
                return self._settle(_TALK)
            case Change.NEW_SEGMENT:
                self._interpreter.next_segment()
        utterance = self._segmenter.utterance
        outcomes = self._consider(utterance) if utterance and not self._segmenter.on_trial else []
        return [*self._withdrawal(), *outcomes, *self._firmness()]

    def _withdrawal(self) -> list[Outcome]:
        decision = self._interpreter.decision
        holds = decision and decision.verdict is Verdict.ACT and decision.command == self._firm
        if self._firm is None or (holds and not self._segmenter.resuming):
            return []
        self._firm, self._stirred_at = None, self._segmenter.background.now
        return [WentOn()]

    def _may_go_on(self) -> bool:
        """Under the game's own sound, the first syllable of more words comes through in pieces."""
        return self._segmenter.resuming or self._segmenter.background.now - self._stirred_at < _STIR_FRAMES

    def _firmness(self) -> list[Outcome]:
        utterance, decision = self._segmenter.utterance, self._interpreter.decision
        if self._was_firm or self._segmenter.resuming or not (utterance and decision and self._leaning):
            return []
        if not is_firm(decision, self._moment, utterance.segment.silent_frames * FRAME_SECONDS):
            return []
        self._firm, self._was_firm = self._leaning, True
        return [Firm(self._leaning, decision.manner)]

    def _consider(self, utterance: Utterance) -> list[Outcome]:
        faint = utterance.faint
        most = _MOST_FRAMES_OF_A_CALL if self._moment.expect is Expect.DICE else _MOST_FRAMES
        if len(utterance.voiced) > (_MOST_FAINT_FRAMES if faint and not self._started_a_command else most):
            return self._settle(_TALK)
        if not (faint or self._announced):
            return self._announce()
        self._interpreter.follow(utterance, ended=False, thrifty=faint)
        decision = self._interpreter.decision
        if decision is None:
            self._leaning = None
            self._started_a_command &= utterance.segment.voiced_frames < _MOST_FAINT_FRAMES
            return []
        if self._interpreter.weighed:
            self._started_a_command = decision.started
            silence = utterance.segment.silent_frames * FRAME_SECONDS
            over = silence >= closing_silence(decision, self._moment) and not self._may_go_on()
            if over or _is_talk(decision, _WORDS_OF_TALK if utterance.between_segments else _WORDS_OF_PLAIN_TALK):
                return self._settle(decision)
        if decision.command and decision.command != self._leaning and not decision.unfinished:
            self._leaning = decision.command
            return [*self._announce(), Leaning(decision.command, decision.manner)]
        return []

    def _announce(self) -> list[Outcome]:
        announced, self._announced = self._announced, True
        return [] if announced else [Began()]

    def _settle(self, decision: Decision) -> list[Outcome]:
        utterance, evidence = self._segmenter.utterance, self._interpreter.evidence
        ignored = decision.verdict is Verdict.IGNORE
        attempt = ignored and decision.confidence >= costs.ATTEMPT
        if evidence and decision is not _TALK:
            self._witness(evidence)
            self._noise.settled(decision.verdict, attempt, evidence.acoustics, self._segmenter.background.now)
        settled = Settled(decision.verdict, decision.text, decision.command, decision.manner)
        outcomes = [*self._announce(), settled] if self._announced or not ignored else []
        more_talk = bool(utterance and (utterance.faint or utterance.follows_talk) and ignored and not attempt)
        near = bool(utterance and utterance.over_talk and not utterance.faint)  # perhaps a player who was missed
        was_talk = (
            decision is _TALK or more_talk or _is_talk(decision, _WORDS_OF_PLAIN_TALK if near else _WORDS_OF_TALK)
        )
        if decision.command:
            self._commanded_at = self._segmenter.background.now
        self._interpreter.settled(decision)
        self._segmenter.end(was_talk, was_command=decision.verdict is Verdict.ACT)
        self._forget_utterance()
        return outcomes

    def _forget_utterance(self) -> None:
        self._interpreter.begin()
        self._announced = self._started_a_command = self._was_firm = False
        self._leaning = self._firm = None
        self._stirred_at = -_STIR_FRAMES


def _is_talk(decision: Decision, words: int) -> bool:
    """Nothing that follows can make a command of it."""
    hopeless = decision.verdict is Verdict.IGNORE and not decision.unfinished and decision.confidence < costs.ATTEMPT
    return hopeless and len(decision.text.split()) >= words
