"""Decodes a segment while it is being spoken, so that little is left to do when the speaker stops."""

from voicegame.recognition.recognizers.conditioning import Conditioner, Speaker, conditioned, denoised, speaker_of
from voicegame.recognition.recognizers.interface import Decoder, Transcript
from voicegame.recognition.segmenting.frames import sound_of
from voicegame.recognition.segmenting.segment import Segment

_FRAMES_TO_KNOW_A_VOICE = 10
_FRAMES_AT_ONCE = 3


class Transcriber:
    def __init__(self, decoder: Decoder, segment: Segment) -> None:
        self._decoder, self._segment = decoder, segment
        self._speaker: Speaker | None = None
        self._conditioner: Conditioner | None = None
        self._done = 0

    @property
    def speaker(self) -> Speaker:
        self._speaker = self._speaker or speaker_of(sound_of(self._segment.frames))
        return self._speaker

    def keep_up(self) -> None:
        waiting = len(self._segment.frames) - self._done
        if self._segment.voiced_frames >= _FRAMES_TO_KNOW_A_VOICE and waiting >= _FRAMES_AT_ONCE:
            self._decode(last=False)

    def finish(self) -> Transcript:
        self._decode(last=True)
        return self._decoder.transcript()

    def _decode(self, last: bool) -> None:
        self._conditioner = self._conditioner or Conditioner(self.speaker)
        sound = sound_of(self._segment.frames[self._done :])
        self._done = len(self._segment.frames)
        self._decoder.feed(self._conditioner.convert(sound, last))


def read_otherwise(decoder: Decoder, segment: Segment) -> Transcript:
    """A second pass of a whole segment, made to differ from the first so that their mistakes differ too."""
    sound = sound_of(segment.frames)
    decoder.feed(conditioned(denoised(sound), speaker_of(sound).otherwise()))
    return decoder.transcript()
