"""The talk that is not for the game: a parent's sentence, or a television. A player is known by standing out of it."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable

import numpy as np

from voicegame.recognition.segmenting.frames import FRAME_SECONDS, Frame, frames_in, pitch_track, sound_of

_MEMORY_FRAMES = frames_in(30)
_LEVEL_FRAMES, _PITCH_FRAMES = frames_in(6), frames_in(2.5)
_LATELY_FRAMES, _ENDLESS_FRAMES = frames_in(20), frames_in(7)
_OUTLASTING_FRAMES = frames_in(3)
_LINGERING, _NEVER = 30.0, 60.0


class Background:
    def __init__(self) -> None:
        self.now = 0  # in frames
        self.spoken_over_at: int | None = None  # when it last went on behind a nearer voice
        self._times: deque[int] = deque(maxlen=_MEMORY_FRAMES)
        self._frames: deque[Frame] = deque(maxlen=_LEVEL_FRAMES)

    def add(self, frames: Iterable[Frame], ago: int = 0) -> None:
        """Voiced frames of talk, the last of them so many frames ago."""
        frames = list(frames)
        if self._times and self.now - len(frames) - self._times[-1] > _LATELY_FRAMES:
            self._frames.clear()
        self._frames += frames
        self._times += range(self.now - ago - len(frames) + 1, self.now - ago + 1)

    @property
    def gap(self) -> float:
        """Seconds since the last talk."""
        return min(_NEVER, (self.now - self._times[-1]) * FRAME_SECONDS) if self._times else _NEVER

    @property
    def endless(self) -> bool:
        """It is more than a sentence or two, or it did not stop for a player."""
        if self.spoken_over_at is not None and self.now - self.spoken_over_at < _OUTLASTING_FRAMES:
            return True
        return len(self._times) >= _ENDLESS_FRAMES and self.now - self._times[-_ENDLESS_FRAMES] < _LATELY_FRAMES

    @property
    def share(self) -> float:
        """How much of the last half minute it took."""
        return (len(self._times) - bisect_left(self._times, self.now - _MEMORY_FRAMES)) / _MEMORY_FRAMES

    @property
    def frames(self) -> list[Frame]:
        """Its latest few seconds."""
        return list(self._frames)

    @property
    def lingers(self) -> bool:
        """It may well come back. While the narrator speaks, little of it is heard."""
        return self.gap < _LINGERING and len(self._frames) >= _PITCH_FRAMES

    def pitches(self) -> list[float]:
        """Its low, usual and high pitch, in hertz."""
        hertz, clearness = pitch_track(sound_of(self.frames[-_PITCH_FRAMES:]), softest=0.02)
        return [float(each) for each in np.percentile(hertz[clearness >= np.median(clearness)], (8, 50, 92))]
