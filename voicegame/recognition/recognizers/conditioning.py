"""Makes a voice more like those that the model learned from: adults, at an ordinary level."""

from dataclasses import dataclass, replace

import numpy as np
import soxr

from voicegame.recognition.segmenting.frames import pitch_of
from voicegame.sound.samples import HEARING_RATE, Samples

_LEVEL = 0.2  # leaves room for a sentence that grows louder
_NOISE_HOPS = 28
_WHISPER = 0.5  # a pitch that is no clearer says nothing of the speaker
_ADULT_PITCH, _SMALL_CHILD_PITCH = 200, 330
_SMALL_CHILD_WARP = 0.8


@dataclass(frozen=True)
class Speaker:
    gain: float
    warp: float  # pitch and formants are multiplied by this, as if they came from a longer throat

    def otherwise(self) -> "Speaker":
        """A second guess, since pitch tells the length of a throat only roughly. The level is known by now."""
        warp = self.warp * 0.86 if self.warp > 0.84 else self.warp * 1.13
        return replace(self, gain=self.gain * 3, warp=warp)


def speaker_of(sound: Samples) -> Speaker:
    gain = _LEVEL / max(float(np.percentile(np.abs(sound - sound.mean()), 99.9)), 1e-6)
    pitch = pitch_of(sound)
    hertz = pitch.hertz if pitch.clearness > _WHISPER else (_ADULT_PITCH + _SMALL_CHILD_PITCH) / 2
    return Speaker(gain, round(float(np.interp(hertz, (_ADULT_PITCH, _SMALL_CHILD_PITCH), (1, _SMALL_CHILD_WARP))), 2))


def denoised(sound: Samples) -> Samples:
    """With the room's steady noise, as heard at the start of the sound, turned down by up to 12 dB."""
    size, hop = 512, 128
    window = np.sqrt(np.hanning(size + 1)[:-1] / 2)
    padded = np.pad(sound, size, mode="reflect")
    spectra = np.fft.rfft(np.lib.stride_tricks.sliding_window_view(padded, size)[::hop] * window)
    power = np.abs(spectra) ** 2
    power = (power + np.roll(power, 1, axis=0) + np.roll(power, -1, axis=0)) / 3 + 1e-20
    noise = np.minimum(np.median(power[:_NOISE_HOPS], axis=0), 3 * np.percentile(power, 20, axis=0))
    pieces = np.fft.irfft(spectra * np.sqrt(np.maximum(1 - 1.7 * noise / power, 1 / 16))) * window
    clean = np.zeros(len(padded), np.float32)
    for place, piece in enumerate(pieces):
        clean[place * hop : place * hop + size] += piece
    return clean[size:-size]


def conditioned(sound: Samples, voice: Speaker) -> Samples:
    return Conditioner(voice).convert(sound, last=True)


class Conditioner:
    def __init__(self, voice: Speaker) -> None:
        self._gain = np.float32(voice.gain)
        self._stream = soxr.ResampleStream(HEARING_RATE * voice.warp, HEARING_RATE, 1, dtype="float32")

    def convert(self, sound: Samples, last: bool = False) -> Samples:
        converted: Samples = self._stream.resample_chunk(sound * self._gain, last=last)
        return converted
