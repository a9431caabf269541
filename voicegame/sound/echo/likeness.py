"""How much a sound resembles something that the game has just played.

It compares spectrograms, which a new room, another volume or a drifting clock hardly change. So it still knows the
game's own voice when subtracting it has failed.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.sound.capture import BLOCK
from voicegame.sound.samples import HEARING_RATE, Samples

FRAME = 4 * BLOCK
HOP = 2 * BLOCK
BAND = slice(100 * FRAME // HEARING_RATE, 4000 * FRAME // HEARING_RATE)
SQUEEZE = 0.6  # or one strong harmonic, which two voices may share by chance, would decide
TAPER = np.hanning(FRAME).astype(np.float32)


def likeness(sound: Samples, reference: Samples) -> float:
    """A correlation, at most 1, with the stretch of the longer `reference` that fits best."""
    heard, played = _spectrogram(sound), _spectrogram(reference)
    frames, size = len(heard), heard.size
    heard -= heard.mean()
    products = played @ heard.T
    shared = np.trace(sliding_window_view(products, frames, axis=0), axis1=1, axis2=2)
    sums, squares = (np.convolve(each.sum(axis=1), np.ones(frames), "valid") for each in (played, played**2))
    spread = np.maximum(squares - sums**2 / size, 0) * (heard**2).sum()
    return float((shared / np.sqrt(spread + 1e-9)).max())


def _spectrogram(sound: Samples) -> np.ndarray:
    frames = sliding_window_view(sound, FRAME)[::-HOP][::-1]
    return np.abs(np.fft.rfft(frames * TAPER, norm="ortho")[:, BAND]) ** SQUEEZE
