"""The last few seconds of sound, for what was said just before an utterance. They are only ever in memory."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property
from math import exp, log

from voicegame.recognition.segmenting.frames import (
    FRAME_SECONDS,
    GROWN_UP_PITCH,
    VOICE_STARTS,
    Frame,
    Pitch,
    frames_in,
    pitch_of,
    sound_of,
    usual_peak,
)
from voicegame.sound.samples import Samples

_JUST_BEFORE, _MOST, _LEAST_VOICE = frames_in(2.5), frames_in(3.5), frames_in(0.15)
_EDGE = 5  # frames of silence that are kept on each side of a voice
_OTHER_PITCH, _OTHER_LEVEL = 0.3, 1.2  # as logarithms: at this difference it is as likely as not another voice
_LONGEST_BREATH = 1.5  # seconds
_TWO_GROWN_UPS = 0.7  # of that difference, at most


@dataclass(frozen=True)
class Before:
    frames: list[Frame]  # with its long pauses taken out
    gap: float  # in seconds

    @property
    def sound(self) -> Samples:
        return sound_of(self.frames)

    @property
    def last_words(self) -> list[Frame]:
        """Earlier ones may be somebody else's."""
        return self.frames[-_JUST_BEFORE // 2 :]

    @cached_property
    def pitch(self) -> Pitch:
        return pitch_of(sound_of(self.last_words))

    def same_voice(self, pitch: Pitch, level: float) -> float:
        """The chance, by pitch and by level. A grown-up who says a word for a child to copy swoops a long way."""
        higher = abs(log(pitch.hertz / self.pitch.hertz)) / _OTHER_PITCH
        if max(pitch.hertz, self.pitch.hertz) < GROWN_UP_PITCH:
            higher = min(higher, _TWO_GROWN_UPS)
        return 1 / (1 + exp(min(4 * ((higher**2 + self._nearer(level) ** 2) ** 0.5 - 1), 30)))

    def may_run_on(self, level: float) -> bool:
        """Into words at this level, whatever their pitch, which is often wrong for one word in an echoing room."""
        return self.gap <= _LONGEST_BREATH and self._nearer(level) < 1

    def _nearer(self, level: float) -> float:
        return abs(log((level + 1e-9) / (usual_peak(self.last_words) + 1e-9))) / _OTHER_LEVEL


class Lately:
    """Time is counted in frames, and may jump."""

    def __init__(self) -> None:
        self._frames: deque[tuple[int, Frame]] = deque(maxlen=_JUST_BEFORE + 2 * _MOST)

    def add(self, frame: Frame, now: int) -> None:
        self._frames.append((now, frame))

    def before(self, start: int) -> Before | None:
        voiced = [time for time, frame in self._frames if time < start and frame.chance >= VOICE_STARTS]
        if len(voiced) < _LEAST_VOICE or start - voiced[-1] > _JUST_BEFORE:
            return None
        near = {time + step for time in voiced for step in range(-_EDGE, _EDGE + 1)}
        frames = [frame for time, frame in self._frames if time in near and voiced[-1] - 2 * _MOST < time < start]
        return Before(frames[-_MOST:], (start - voiced[-1]) * FRAME_SECONDS)
