"""Speech between two pauses. An utterance is decoded a segment at a time: in a long pause Vosk hears stray words."""

from collections import deque
from collections.abc import Iterable

from voicegame.sound.samples import Samples

LEAD_FRAMES = 10  # the detector is late for a soft first sound
PAUSE_FRAMES = 4  # a silence that may be the end
TAIL_FRAMES = 7
SEGMENT_FRAMES = 10  # a silence that no word has inside it


class Segment:
    """`frames` only ever grows, so it can be decoded as it comes."""

    def __init__(self, lead: Iterable[Samples]) -> None:
        self.frames = list(lead)
        self.silent_frames = 0
        self.voiced_frames = 0
        self._gap: deque[Samples] = deque(maxlen=SEGMENT_FRAMES)

    def add(self, frame: Samples, voiced: bool) -> None:
        self.silent_frames = 0 if voiced else self.silent_frames + 1
        self.voiced_frames += voiced
        self._gap.append(frame)
        if self.silent_frames <= TAIL_FRAMES:
            self.frames += self._gap
            self._gap.clear()
