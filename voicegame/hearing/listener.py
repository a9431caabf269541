"""From a stream of sound to commands. Time is counted in samples, so a recording and a microphone fare alike."""

from collections import deque

import numpy as np

from voicegame.hearing.judge import Judge, Opinion
from voicegame.hearing.outcomes import Began, Leaning, Outcome, Settled, Verdict
from voicegame.hearing.patience import patience
from voicegame.hearing.recognizer import Model
from voicegame.hearing.utterance import LEAD_FRAMES, Utterance
from voicegame.hearing.voicing import FRAME, FRAME_SECONDS, Voicing
from voicegame.phrases.command import Expect, Moment
from voicegame.sound.samples import Samples
from voicegame.themes.theme import Theme

_VOICE_STARTS, _VOICE_LASTS = 0.5, 0.35
_FRAMES_TO_BEGIN = 2
_FRAMES_TO_JUDGE = 4
_MOST_FRAMES = round(8 / FRAME_SECONDS)  # no command is longer, with its pauses cut short
_TOO_LONG = Opinion(Verdict.IGNORE, "")


class Listener:
    def __init__(self, model: Model, theme: Theme) -> None:
        self._judge = Judge(model, theme)
        self._moment = Moment(Expect.ROLL)
        self.start_afresh()

    def start_afresh(self) -> None:
        """Forget everything heard, the room's level too: the next sound comes from somewhere else."""
        self._voicing = Voicing()
        self.reset()

    def reset(self) -> None:
        """Drop the utterance in progress."""
        self._spare: Samples = np.zeros(0, np.float32)
        self._lead: deque[Samples] = deque(maxlen=LEAD_FRAMES + _FRAMES_TO_BEGIN)
        self._voiced_run = 0
        self._utterance: Utterance | None = None
        self._opinion: Opinion | None = None

    def expect(self, moment: Moment) -> None:
        if moment != self._moment and self._opinion is not _TOO_LONG:
            self._opinion = None
        self._moment = moment

    def feed(self, block: Samples) -> list[Outcome]:
        sound = np.concatenate([self._spare, np.clip(np.nan_to_num(block), -1, 1)], dtype=np.float32)
        whole = len(sound) // FRAME * FRAME
        self._spare = sound[whole:]
        return [outcome for frame in sound[:whole].reshape(-1, FRAME) for outcome in self._hear(frame)]

    def finish(self) -> list[Outcome]:
        """The sound has ended: settle what is left."""
        outcomes = self._settle(self._opinion or self._judged(self._utterance)) if self._utterance else []
        self.reset()
        return outcomes

    def _hear(self, frame: Samples) -> list[Outcome]:
        chance = self._voicing.chance(frame)
        self._lead.append(frame)
        if self._utterance is None:
            self._voiced_run = self._voiced_run + 1 if chance >= _VOICE_STARTS else 0
            if self._voiced_run < _FRAMES_TO_BEGIN:
                return []
            self._utterance, self._voiced_run = Utterance(self._lead), 0
            return [Began()]
        voiced = chance >= (_VOICE_LASTS if self._utterance.silent_frames < _FRAMES_TO_JUDGE else _VOICE_STARTS)
        self._utterance.add(frame, voiced)
        if self._opinion is _TOO_LONG or self._utterance.frames() > _MOST_FRAMES:
            self._opinion = _TOO_LONG
            self._utterance.forget_sound()
        elif voiced:
            self._opinion = None
        return self._pause(self._utterance) if self._utterance.silent_frames >= _FRAMES_TO_JUDGE else []

    def _pause(self, utterance: Utterance) -> list[Outcome]:
        outcomes: list[Outcome] = []
        if self._opinion is None:
            self._opinion = self._judged(utterance)
            if self._opinion.command and self._opinion.verdict is Verdict.ACT and not self._opinion.unfinished:
                outcomes.append(Leaning(self._opinion.command))
        if utterance.silent_frames * FRAME_SECONDS >= patience(self._opinion, self._moment):
            outcomes += self._settle(self._opinion)
        return outcomes

    def _judged(self, utterance: Utterance) -> Opinion:
        return self._judge.opinion(utterance.sound(), self._moment)

    def _settle(self, opinion: Opinion) -> list[Outcome]:
        self._utterance = self._opinion = None
        return [Settled(opinion.verdict, opinion.text, opinion.command)]
