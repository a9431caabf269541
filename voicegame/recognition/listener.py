"""From a stream of sound to commands. Time is counted in samples, so a recording and a microphone fare alike."""

from collections import deque

import numpy as np

from voicegame.commands.command import Command
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.deciding.decider import Decision
from voicegame.recognition.endpointer import closing_silence
from voicegame.recognition.interpreter import Interpreter
from voicegame.recognition.outcomes import Began, Leaning, Outcome, Settled, Verdict
from voicegame.recognition.recognizers.vosk import VoskModel
from voicegame.recognition.segmenting.segment import LEAD_FRAMES, PAUSE_FRAMES, SEGMENT_FRAMES, Segment
from voicegame.recognition.segmenting.voice_detector import FRAME, FRAME_SECONDS, VoiceDetector
from voicegame.sound.samples import Samples
from voicegame.themes.theme import Theme

_VOICE_STARTS, _VOICE_LASTS = 0.5, 0.35
_FRAMES_TO_BEGIN = 2
_MOST_FRAMES = round(7 / FRAME_SECONDS)  # no command is longer, pauses aside
_LULL_FRAMES = round(0.5 / FRAME_SECONDS)
_WARY_FRAMES = round(1.3 / FRAME_SECONDS)  # what follows talk so closely is mostly more of it
_WORDS_OF_TALK = 3


class Listener:
    _segment: Segment | None  # the latest of the utterance in progress
    _talk: Decision | None  # once it is plainly talk, the rest is not decoded
    _leaning: Command | None

    def __init__(self, model: VoskModel, theme: Theme) -> None:
        self._interpreter = Interpreter(model, theme)
        self._detector = VoiceDetector()
        self._moment = Moment(Expect.ROLL)
        self.start_afresh()

    def start_afresh(self) -> None:
        """Forget everything heard, the room's level too: the next sound comes from somewhere else."""
        self._detector.forget()
        self.reset()

    def reset(self) -> None:
        """Drop the utterance in progress."""
        self._spare: Samples = np.zeros(0, np.float32)
        self._lead: deque[Samples] = deque(maxlen=LEAD_FRAMES + _FRAMES_TO_BEGIN)
        self._voiced_run = self._wary_frames = self._lull_frames = 0
        self._end_utterance()

    def expect(self, moment: Moment) -> None:
        if moment != self._moment:
            self._interpreter.hear_again()
        self._moment = moment

    def feed(self, block: Samples) -> list[Outcome]:
        sound = np.concatenate([self._spare, np.clip(np.nan_to_num(block), -1, 1)], dtype=np.float32)
        whole = len(sound) // FRAME * FRAME
        self._spare = sound[whole:]
        return [outcome for frame in sound[:whole].reshape(-1, FRAME) for outcome in self._hear(frame)]

    def finish(self) -> list[Outcome]:
        """The sound has ended: settle what is left."""
        decision = self._decision(self._segment, ended=True) if self._segment else None
        outcomes: list[Outcome] = [self._settle(decision)] if decision else []
        self.reset()
        return outcomes

    def _hear(self, frame: Samples) -> list[Outcome]:
        chance = self._detector.chance(frame)
        self._lead.append(frame)
        self._voiced_run = self._voiced_run + 1 if chance >= _VOICE_STARTS else 0
        if self._lull_frames:
            self._lull_frames = _LULL_FRAMES if self._voiced_run else self._lull_frames - 1
            return []
        segment = self._segment
        if segment and segment.silent_frames < SEGMENT_FRAMES:
            segment.add(frame, chance >= (_VOICE_LASTS if segment.silent_frames < PAUSE_FRAMES else _VOICE_STARTS))
        elif self._voiced_run >= _FRAMES_TO_BEGIN:
            return self._begin_segment()
        elif segment:
            segment.add(frame, voiced=False)
        else:
            self._wary_frames = max(0, self._wary_frames - 1)
            return []
        return self._consider(segment)

    def _begin_segment(self) -> list[Outcome]:
        goes_on, self._segment = self._segment is not None, Segment(self._lead)
        if goes_on:
            self._interpreter.next_segment()
            return []
        self._interpreter.begin(after_talk=self._wary_frames > 0)
        return [Began()]

    def _consider(self, segment: Segment) -> list[Outcome]:
        self._voiced_frames += segment.silent_frames == 0
        if self._voiced_frames > _MOST_FRAMES:
            return [self._give_up()]
        decision = self._decision(segment)
        if decision is None:
            self._leaning = None
        elif segment.silent_frames * FRAME_SECONDS >= closing_silence(decision, self._moment) and not self._voiced_run:
            return [self._settle(decision)]
        elif decision.command and decision.command != self._leaning and not decision.unfinished:
            self._leaning = decision.command
            return [Leaning(decision.command)]
        return []

    def _decision(self, segment: Segment, ended: bool = False) -> Decision | None:
        """None while the speaker speaks."""
        if self._talk is None:
            self._interpreter.follow(segment, self._moment, ended)
            if self._interpreter.is_plain_talk():
                self._talk = self._interpreter.decision
        if self._talk:
            segment.frames.clear()
        return self._talk or self._interpreter.decision

    def _settle(self, decision: Decision) -> Settled:
        self._end_utterance()
        was_talk = decision.verdict is Verdict.IGNORE and len(decision.text.split()) >= _WORDS_OF_TALK
        self._wary_frames = _WARY_FRAMES if was_talk else 0
        return Settled(decision.verdict, decision.text, decision.command)

    def _give_up(self) -> Settled:
        """Endless talk, or a television: let the game go on, and begin nothing until there is a lull."""
        self._end_utterance()
        self._lull_frames = _LULL_FRAMES
        return Settled(Verdict.IGNORE, "")

    def _end_utterance(self) -> None:
        self._interpreter.hear_again()
        self._voiced_frames = 0
        self._segment = None
        self._talk = None
        self._leaning = None
