"""Changes the rate of live sound. soxr's streams hold back up to 40 ms each way; this holds back about one."""

import math

import numpy as np

from voicegame.sound.samples import Samples

ZERO_CROSSINGS = 16
CUTOFF = 0.95  # of the lower rate's highest frequency


class Resampler:
    """A polyphase windowed-sinc filter that takes blocks of any length."""

    def __init__(self, from_rate: int, to_rate: int) -> None:
        common = math.gcd(from_rate, to_rate)
        self._step, self._phases = from_rate // common, to_rate // common
        band = CUTOFF * min(1.0, to_rate / from_rate)
        reach = math.ceil(ZERO_CROSSINGS / band)
        distance = np.arange(2 * reach) - (reach - 1) - np.arange(self._phases)[:, None] / self._phases
        window = np.i0(8 * np.sqrt(1 - (distance / reach) ** 2)) / np.i0(8)
        self._filters = (band * np.sinc(band * distance) * window).astype(np.float32)
        self._taps = 2 * reach
        self._kept = np.zeros(2 * reach - 1, np.float32)
        self._position = 0  # of the next output within `_kept`, in phases

    def convert(self, samples: Samples) -> Samples:
        if self._step == self._phases:
            return samples
        signal = np.concatenate([self._kept, samples], dtype=np.float32)
        positions = np.arange(self._position, len(samples) * self._phases, self._step)
        self._position += len(positions) * self._step - len(samples) * self._phases
        self._kept = signal[len(samples) :]
        if not signal.any():
            return np.zeros(len(positions), np.float32)
        starts, phases = np.divmod(positions, self._phases)
        windows = np.ndarray((len(samples), self._taps), np.float32, signal, strides=(4, 4))
        converted: Samples = np.einsum("ij,ij->i", windows[starts], self._filters[phases])
        return converted
