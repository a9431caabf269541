"""Decodes a segment while it is being spoken, so that little is left to do when the speaker stops."""

import numpy as np

from voicegame.recognition.recognizers.conditioning import Conditioner, Speaker, denoised, speaker_of
from voicegame.recognition.recognizers.vosk import Decoder, Reading
from voicegame.recognition.segmenting.segment import Segment

_FRAMES_TO_KNOW_A_VOICE = 10
_FRAMES_AT_ONCE = 3


class Transcriber:
    def __init__(self, decoder: Decoder, segment: Segment) -> None:
        self._decoder, self._segment = decoder, segment
        self._voice: Speaker | None = None
        self._conditioner: Conditioner | None = None
        self._done = 0

    @property
    def voice(self) -> Speaker:
        self._voice = self._voice or speaker_of(np.concatenate(self._segment.frames))
        return self._voice

    def keep_up(self) -> None:
        waiting = len(self._segment.frames) - self._done
        if self._segment.voiced_frames >= _FRAMES_TO_KNOW_A_VOICE and waiting >= _FRAMES_AT_ONCE:
            self._decode(last=False)

    def finish(self) -> list[Reading]:
        self._decode(last=True)
        return self._decoder.readings()

    def _decode(self, last: bool) -> None:
        self._conditioner = self._conditioner or Conditioner(self.voice)
        sound = np.concatenate([np.zeros(0, np.float32), *self._segment.frames[self._done :]])
        self._done = len(self._segment.frames)
        self._decoder.feed(self._conditioner.convert(sound, last))


def read_otherwise(decoder: Decoder, segment: Segment) -> list[Reading]:
    """A second hearing of a whole segment, made to differ from the first so that their mistakes differ too."""
    sound = np.concatenate(segment.frames)
    decoder.feed(Conditioner(speaker_of(sound).otherwise()).convert(denoised(sound), last=True))
    return decoder.readings()
