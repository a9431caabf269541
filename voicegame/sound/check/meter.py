"""Holds the microphone's last few seconds in memory, while somebody is measuring them."""

import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voicegame.sound.check.levels import decibels
from voicegame.sound.devices.microphone import Microphone
from voicegame.sound.samples import Samples

LEVEL_BLOCKS = 10
REMEMBERED_BLOCKS = 1000


@dataclass(frozen=True)
class Excerpt:
    channels: Samples  # a column for each, at the device's rate
    sound: Samples  # the channel that the game uses, at the hearing rate


def joined(excerpts: Sequence[Excerpt]) -> Excerpt:
    """Of the device that was used last."""
    if not (heard := [each for each in excerpts if len(each.channels)]):
        return Excerpt(np.zeros((0, 1), np.float32), np.zeros(0, np.float32))
    alike = [each for each in heard if each.channels.shape[1] == heard[-1].channels.shape[1]]
    return Excerpt(np.concatenate([each.channels for each in alike]), np.concatenate([each.sound for each in alike]))


class Meter:
    """Any thread may call it."""

    def __init__(self, microphone: Microphone) -> None:
        self._microphone = microphone
        self._blocks: deque[tuple[Excerpt, bool]] = deque(maxlen=REMEMBERED_BLOCKS)
        self._until = 0.0

    def run_for(self, seconds: float) -> None:
        """Then it forgets what it heard, unless it is asked again."""
        self._until, self._microphone.tap = time.monotonic() + seconds, self._take

    def forget(self) -> None:
        self._blocks.clear()

    def level(self) -> float:
        """In decibels, over the last tenth of a second."""
        newest = [block.sound for block, _ in list(self._blocks)[-LEVEL_BLOCKS:]]
        return decibels(float(np.concatenate(newest).var()) if newest else 0)

    def excerpt(self, game_silent: bool = False) -> Excerpt:
        """All that it holds, or only the times when the game was silent."""
        return joined([block for block, silent in list(self._blocks) if silent or not game_silent])

    def _take(self, channels: Samples, sound: Samples, game_is_silent: bool) -> None:
        if time.monotonic() > self._until:
            self._microphone.tap = None
            self.forget()
            return
        self._blocks.append((Excerpt(channels, sound), game_is_silent))
