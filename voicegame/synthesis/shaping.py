"""Gives all narration the same loudness and clean ends, whichever synthesizer made it."""

import numpy as np

from voicegame.sound.samples import PLAYING_RATE, Samples

SPEECH_RMS = 10 ** (-22 / 20)
PEAK = 10 ** (-3.5 / 20)
FRAME = PLAYING_RATE // 100
SILENCE = 10 ** (-42 / 20)  # of the loudest frame: low enough to keep an "f" or a "th"
VOICED = 10 ** (-25 / 20)


def shaped(samples: Samples) -> Samples:
    frames = np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME)
    levels = frames.std(axis=1)
    if not len(levels) or not levels.max() > 1e-4:
        return samples[:0]
    audible = np.flatnonzero(levels > SILENCE * levels.max())
    speech = frames[max(audible[0] - 1, 0) : audible[-1] + 2].flatten()
    speech *= SPEECH_RMS / np.sqrt(np.mean(levels[levels > VOICED * levels.max()] ** 2))
    fade = np.linspace(0, 1, FRAME // 2, dtype=np.float32)
    speech[: len(fade)] *= fade
    speech[-len(fade) :] *= fade[::-1]
    return _limited(speech)


def _limited(samples: Samples) -> Samples:
    """Round off the rare peak, so that one loud consonant doesn't make a whole sentence quiet."""
    knee = 0.7 * PEAK
    over = np.maximum(np.abs(samples) - knee, 0)
    rounded = samples - np.sign(samples) * (over - (PEAK - knee) * np.tanh(over / (PEAK - knee)))
    return np.asarray(rounded, np.float32)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * PLAYING_RATE), np.float32)


def to_bytes(samples: Samples) -> bytes:
    return np.round(samples * 32767).astype("<i2").tobytes()


def from_bytes(sound: bytes) -> Samples:
    return np.frombuffer(sound, "<i2").astype(np.float32) / np.float32(32767)
