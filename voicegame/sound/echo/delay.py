"""Finds the game's own sound in what the microphone heard, and how late it is."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.sound.samples import HEARING_RATE, Samples

WINDOW = 4096
HOP = 1024
LONGEST_DELAY = 40 * HOP  # 2.6 s: wireless loudspeakers may be two seconds late
BAND = slice(150 * WINDOW // HEARING_RATE, 6000 * WINDOW // HEARING_RATE)
TAPER = np.minimum(1, np.hanning(WINDOW) * 4).astype(np.float32)
FAINT = 0.01  # of the strongest frequency: weaker ones are mostly noise, and count for less
AS_GOOD = 0.85  # a sound that was played twice fits twice, and the later playing is the likelier source
CERTAIN = 9.0  # standard deviations; two different voices seldom reach 7


def find_echo(heard: Samples, reference: Samples, longest: int = LONGEST_DELAY) -> tuple[int, float]:
    """The likeliest delay in samples, and how far it stands out. Both signals end now.

    It compares phases only (GCC-PHAT), so neither loudness nor a loudspeaker's tone matters.
    """
    pieces = sliding_window_view(reference[-WINDOW - longest :], WINDOW)[::-HOP]
    sounding = np.flatnonzero(np.abs(pieces[:, ::8]).max(axis=1) > 1e-3)
    if not len(sounding) or not heard[-WINDOW:].any():
        return 0, 0.0
    cross = np.zeros((len(sounding), BAND.stop), np.complex64)
    cross[:, BAND] = _phases(heard[-WINDOW:]) * _phases(pieces[sounding]).conj()
    likeness = np.roll(np.fft.irfft(cross, WINDOW), HOP // 2, axis=1)[:, :HOP]
    scores = np.abs(likeness) / (likeness.std(axis=1, keepdims=True) + 1e-12)
    piece = (scores.max(axis=1) >= AS_GOOD * scores.max()).argmax()
    offset = scores[piece].argmax()
    return int(sounding[piece] * HOP + offset - HOP // 2), float(scores[piece, offset])


def _phases(signal: Samples) -> np.ndarray:
    spectrum = np.fft.rfft(signal * TAPER, norm="ortho")[..., BAND]  # unscaled, numpy works in doubles, far more slowly
    size = np.abs(spectrum)
    phases: np.ndarray = spectrum / (size + FAINT * size.max(axis=-1, keepdims=True) + 1e-12)
    return phases
