"""Speech between two pauses. An utterance is decoded a segment at a time: in a long pause Vosk hears stray words."""

from collections import deque
from collections.abc import Iterable

from voicegame.recognition.segmenting.frames import Frame

LEAD_FRAMES = 10  # the detector is late for a soft first sound
PAUSE_FRAMES = 4  # a silence that may be the end
TAIL_FRAMES = 7
SEGMENT_FRAMES = 10  # a silence that no word has inside it

_HUSH, _HUSH_FRAMES = 0.04, 3  # in a quiet room the level tells of a pause sooner than the detector does


class Segment:
    """`frames` only ever grows, so it can be decoded as it comes."""

    def __init__(self, lead: Iterable[Frame]) -> None:
        self.frames = list(lead)
        self.silent_frames = 0
        self.voiced_frames = 0
        self.peak = self.frames[-1].level
        self._hushed_frames = 0
        self._gap: deque[Frame] = deque(maxlen=SEGMENT_FRAMES)

    @property
    def pauses(self) -> bool:
        return self.silent_frames >= PAUSE_FRAMES or bool(self.silent_frames and self._hushed_frames >= _HUSH_FRAMES)

    def add(self, frame: Frame, voiced: bool) -> None:
        self.silent_frames = 0 if voiced else self.silent_frames + 1
        self.voiced_frames += voiced
        self.peak = max(self.peak, frame.level * voiced)
        self._hushed_frames = self._hushed_frames + 1 if frame.level < _HUSH * self.peak else 0
        self._gap.append(frame)
        if self.silent_frames <= TAIL_FRAMES:
            self.frames += self._gap
            self._gap.clear()
