"""Picks the good channel of a microphone or a recording. Adding them up is ruined by one that is inverted or buzzes."""

from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.sound.samples import Samples

FRAME_SECONDS = 0.02  # a whole cycle of mains hum
REMEMBERED_FRAMES = 100
STEADY_FRAMES = 10  # a buzz may flutter
ALIKE = 1.25  # in power, as the channels of most microphones are
QUIETEST_ROOM = -70.0  # dB; a channel earns nothing by being quieter than this, since a dead one is
LOUD_ROOM = -60.0
COST_OF_NOISE = 0.3  # until somebody speaks, only its loudness gives a buzz away
CLEARLY_BETTER = 6.0  # dB; each change of channel makes the echo canceller learn the room again


class ChannelPicker:
    """Follows the channel in which sounds stand out most from the steady noise."""

    def __init__(self, rate: int) -> None:
        self._frame = round(rate * FRAME_SECONDS)
        self._unmeasured: list[Samples] = []
        self._powers: deque[Samples] = deque(maxlen=REMEMBERED_FRAMES)
        self._channel = 0

    def pick(self, block: Samples) -> Samples:
        """From a short block with a column for each channel."""
        if block.shape[1] > 1:
            self._unmeasured.append(block)
            if sum(map(len, self._unmeasured)) >= self._frame:
                self._measure(np.concatenate(self._unmeasured))
                self._unmeasured.clear()
        return np.ascontiguousarray(block[:, self._channel])

    def _measure(self, frame: Samples) -> None:
        newest = np.ascontiguousarray(frame.T).var(axis=1) + 1e-12
        self._powers.append(newest)
        if newest.max() < ALIKE * newest.min() and len(self._powers) > 1:
            return
        powers = np.array(self._powers)
        lasting = np.minimum(powers[2:], powers[:-2]) if len(powers) > 2 else powers  # a crackle doesn't count
        steady = sliding_window_view(powers, min(STEADY_FRAMES, len(powers)), axis=0).mean(axis=2)
        noise = np.maximum(10 * np.log10(steady.min(axis=0)), QUIETEST_ROOM)
        merit = 10 * np.log10(lasting.max(axis=0)) - noise - COST_OF_NOISE * np.maximum(noise - LOUD_ROOM, 0)
        if len(powers) == 1 or merit.max() > merit[self._channel] + CLEARLY_BETTER:
            self._channel = int(merit.argmax())
