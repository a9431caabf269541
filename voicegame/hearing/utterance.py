"""The sound of one utterance, with its pauses cut short: in a long pause the recognizer hears stray words."""

from collections.abc import Iterable

import numpy as np

from voicegame.sound.samples import Samples

LEAD_FRAMES = 8  # the detector is late for a soft first sound
_TAIL_FRAMES = 7


class Utterance:
    def __init__(self, lead: Iterable[Samples]) -> None:
        self._frames = list(lead)
        self._pause: list[Samples] = []
        self.silent_frames = 0
        self.voiced_frames = 0

    def add(self, frame: Samples, voiced: bool) -> None:
        if voiced:
            self._frames += [*self._pause, frame]
            self._pause, self.silent_frames = [], 0
            self.voiced_frames += 1
            return
        self.silent_frames += 1
        self._pause.append(frame)
        if len(self._pause) > _TAIL_FRAMES + LEAD_FRAMES:
            del self._pause[_TAIL_FRAMES]

    def frames(self) -> int:
        return len(self._frames)

    def forget_sound(self) -> None:
        self._frames.clear()

    def sound(self) -> Samples:
        return np.concatenate(self._frames + self._pause[:_TAIL_FRAMES])
