"""Running measures of the room: its noise, and how much of the game's sound the cancelling leaves."""

import statistics
from collections import deque
from collections.abc import Sequence

import numpy as np

from voicegame.sound.samples import Samples

CHUNK_BLOCKS = 20
AUDIBLE = 1e-4  # the power of a reference that is loud enough to judge by


def power(samples: Samples) -> float:
    return float(samples @ samples) / len(samples)


class Recent:
    """The last so many values, oldest first."""

    def __init__(self, size: int) -> None:
        self._store = np.zeros(2 * size, np.float32)
        self._size = self._end = size

    @property
    def values(self) -> Samples:
        return self._store[self._end - self._size : self._end]

    def add(self, values: Samples | Sequence[float]) -> None:
        if self._end + len(values) > len(self._store):
            self._store[: self._size], self._end = self.values, self._size
        self._store[self._end : self._end + len(values)] = values
        self._end += len(values)


class NoiseFloor:
    """The power of the quietest twentieth of a second in the last few."""

    LOWEST = 1e-9

    def __init__(self) -> None:
        self.level = self.LOWEST
        self._blocks: list[float] = []
        self._means: deque[float] = deque(maxlen=100)

    def add(self, block_power: float) -> None:
        self._blocks.append(block_power)
        if len(self._blocks) == 5:
            self._means.append(sum(self._blocks) / 5)
            self._blocks.clear()
            self.level = max(self.LOWEST, 1.3 * min(self._means))


class Leak:
    """The power left after cancelling, as a share of the power played. A median, so a player's words don't count."""

    FEWEST, MOST = 4, 20

    def __init__(self) -> None:
        self.share = float("inf")
        self.left = 0.0  # the power of its peaks
        self.removed = 1.0  # the power heard over the power left
        self._peaks = np.zeros(3)
        self._blocks = 0
        self._chunks: deque[tuple[float, float, float]] = deque(maxlen=self.MOST)

    @property
    def is_none(self) -> bool:
        return self.share < 1e-4

    def add(self, played: float, heard: float, left: float, noise: float) -> None:
        if played < AUDIBLE:
            return
        self._peaks = np.maximum(self._peaks, (played, heard, left))
        self._blocks += 1
        if self._blocks % CHUNK_BLOCKS == 0:
            played, heard, left = self._peaks
            self._peaks = np.zeros(3)
            over_noise = max(0.0, left - 2 * noise)
            self._chunks.append((over_noise / played, over_noise, heard / (left + 1e-12)))
            if len(self._chunks) >= self.FEWEST:
                self.share, self.left, self.removed = map(statistics.median, zip(*self._chunks, strict=True))
