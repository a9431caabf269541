"""Decodes a phrase while it is being spoken, so that little is left to do when the speaker stops."""

import numpy as np

from voicegame.recognition.conditioning import Conditioner, Voice, denoised, voice_of
from voicegame.recognition.phrase import Phrase
from voicegame.recognition.recognizer import Decoder, Reading

_FRAMES_TO_KNOW_A_VOICE = 10
_FRAMES_AT_ONCE = 3


class Transcriber:
    def __init__(self, decoder: Decoder, phrase: Phrase) -> None:
        self._decoder, self._phrase = decoder, phrase
        self._voice: Voice | None = None
        self._conditioner: Conditioner | None = None
        self._done = 0

    @property
    def voice(self) -> Voice:
        self._voice = self._voice or voice_of(np.concatenate(self._phrase.frames))
        return self._voice

    def keep_up(self) -> None:
        waiting = len(self._phrase.frames) - self._done
        if self._phrase.voiced_frames >= _FRAMES_TO_KNOW_A_VOICE and waiting >= _FRAMES_AT_ONCE:
            self._decode(last=False)

    def finish(self) -> list[Reading]:
        self._decode(last=True)
        return self._decoder.readings()

    def _decode(self, last: bool) -> None:
        self._conditioner = self._conditioner or Conditioner(self.voice)
        sound = np.concatenate([np.zeros(0, np.float32), *self._phrase.frames[self._done :]])
        self._done = len(self._phrase.frames)
        self._decoder.feed(self._conditioner.convert(sound, last))


def read_otherwise(decoder: Decoder, phrase: Phrase) -> list[Reading]:
    """A second hearing of a whole phrase, made to differ from the first so that their mistakes differ too."""
    sound = np.concatenate(phrase.frames)
    decoder.feed(Conditioner(voice_of(sound).otherwise()).convert(denoised(sound), last=True))
    return decoder.readings()
