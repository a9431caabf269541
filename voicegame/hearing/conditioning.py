"""Makes an utterance more like the adults that the model learned from."""

import numpy as np
import soxr

from voicegame.sound.samples import HEARING_RATE, Samples

_WINDOW = 640
_LOWEST_PITCH, _HIGHEST_PITCH = 70, 550


def levelled(sound: Samples) -> Samples:
    sound = sound - sound.mean()
    return (sound * (0.3 / max(float(np.percentile(np.abs(sound), 99.9)), 1e-6))).astype(np.float32)


def deepened(sound: Samples, factor: float) -> Samples:
    """Slower, with pitch and formants multiplied by `factor`, as from a longer throat."""
    if factor == 1:
        return sound
    return np.asarray(soxr.resample(sound, HEARING_RATE * factor, HEARING_RATE), np.float32)


def pitch(sound: Samples) -> float:
    """The voice's median pitch in hertz, by autocorrelation of its loudest part."""
    frames = sound[: len(sound) // _WINDOW * _WINDOW].reshape(-1, _WINDOW)
    power = (frames**2).sum(axis=1)
    loud = frames[power >= 0.25 * power.max()]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 2 * _WINDOW)) ** 2)
    shortest, longest = HEARING_RATE // _HIGHEST_PITCH, HEARING_RATE // _LOWEST_PITCH
    return float(HEARING_RATE / np.median(shortest + likeness[:, shortest:longest].argmax(axis=1)))
