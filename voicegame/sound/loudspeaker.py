"""Drains the mixer into the loudspeaker, through one stream that stays open even while nothing plays."""

from collections.abc import Callable

import numpy as np

from voicegame.sound.duplex import Duplex
from voicegame.sound.faults import DeviceNews, Fault
from voicegame.sound.keeper import Keeper
from voicegame.sound.link import Link
from voicegame.sound.mixer import Mixer
from voicegame.sound.portaudio import BLOCKS_A_SECOND, Message
from voicegame.sound.resampling import Resampler
from voicegame.sound.samples import HEARING_RATE, PLAYING_RATE

# Blocks sent ahead of need. Each adds 10 ms to every answer, so there are more only while the machine is too busy.
FEWEST_AHEAD, MOST_AHEAD = 3, 12
CALM_BLOCKS = 3 * BLOCKS_A_SECOND


class Loudspeaker(Keeper):
    kind = "loudspeaker"

    def __init__(self, name: str | None, report: Callable[[DeviceNews], None], mixer: Mixer, duplex: Duplex) -> None:
        super().__init__(name, report)
        self._mixer, self._duplex = mixer, duplex

    def _failed(self, fault: Fault) -> None:
        self._mixer.set_connected(False)
        super()._failed(fault)

    def _pump(self, link: Link, rate: int, frames: int) -> None:
        to_device, to_reference = Resampler(PLAYING_RATE, rate), Resampler(PLAYING_RATE, HEARING_RATE)
        ready = np.zeros(0, np.float32)
        ahead, sent, played, starved_at = FEWEST_AHEAD, 0, 0, 0
        while True:
            while sent - played < ahead:
                while len(ready) < frames:
                    mix = self._mixer.pull(-((len(ready) - frames) * PLAYING_RATE // rate))
                    ready = np.concatenate([ready, to_device.convert(mix)])
                    self._duplex.played(to_reference.convert(mix), self._mixer.narrating)
                link.send(ready[:frames].tobytes())
                ready, sent = ready[frames:], sent + 1
            if link.receive()[0] is Message.STARVED:
                self._duplex.played(np.zeros(round(frames * HEARING_RATE / rate), np.float32), False)
                if played > MOST_AHEAD:  # a stream starts by filling its buffer all at once
                    ahead, starved_at = min(ahead + 1, MOST_AHEAD), played
                continue
            played += 1
            if played == MOST_AHEAD:  # a stalled device takes a bufferful too
                self._mixer.set_connected(True)
                self._working()
            if played - starved_at > CALM_BLOCKS:
                ahead, starved_at = max(ahead - 1, FEWEST_AHEAD), played
