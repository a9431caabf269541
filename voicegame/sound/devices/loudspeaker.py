"""Drains the mixer into the loudspeaker, through one stream that stays open even while nothing plays."""

from collections import deque
from collections.abc import Callable

import numpy as np

from voicegame.processes.packets import Packet
from voicegame.sound.devices.duplex import Duplex
from voicegame.sound.devices.faults import DeviceNews, Fault
from voicegame.sound.devices.portaudio import Message
from voicegame.sound.devices.stream import DeviceStream, Format
from voicegame.sound.mixer import Mixer
from voicegame.sound.resampling import Resampler
from voicegame.sound.samples import HEARING_RATE, PLAYING_RATE, Samples

# Blocks of 20 ms that are sent ahead of need, so that a busy game doesn't stutter. Silence is never sent, so a new
# sound starts at once; but a hush comes this much later.
FEWEST_AHEAD, MOST_AHEAD = 4, 15
CALM_BLOCKS = 100
PROOF_BLOCKS = 6  # a stalled device takes a bufferful too


class Loudspeaker(DeviceStream):
    kind = "loudspeaker"

    def __init__(self, name: str | None, report: Callable[[DeviceNews], None], mixer: Mixer, duplex: Duplex) -> None:
        super().__init__(name, report)
        self._mixer, self._duplex = mixer, duplex

    def _failed(self, fault: Fault) -> None:
        self._mixer.set_connected(False)
        super()._failed(fault)

    def _pump(self, form: Format) -> None:
        for _ in range(PROOF_BLOCKS):
            self._receive()
        self._mixer.on_start = self._process.nudger()
        self._mixer.set_connected(True)
        self._working()
        feed, to_reference = _Feed(self._mixer, form.rate, form.frames), Resampler(form.rate, HEARING_RATE)
        while True:
            if not self._process.has_packets and (blocks := feed.top_up()):  # one write for a burst of blocks
                self._process.send(*blocks)
            packet = self._receive()
            if packet.kind in (Message.PLAYED, Message.IDLED):
                samples, narrating = feed.played() if packet.kind == Message.PLAYED else feed.idled()
                self._duplex.played(to_reference.convert(samples), packet.time, narrating)


class _Feed:
    """Remembers the blocks on their way, so that the reference is just what the device played, gaps and all."""

    def __init__(self, mixer: Mixer, rate: int, frames: int) -> None:
        self._mixer, self._rate, self._frames = mixer, rate, frames
        self._resampler = Resampler(PLAYING_RATE, rate)
        self._silence = np.zeros(frames, np.float32)
        self._spare = self._silence[:0]
        self._sent: deque[tuple[Samples, bool]] = deque()
        self._ahead, self._run = FEWEST_AHEAD, 0
        self._sounding = False

    def top_up(self) -> list[Packet]:
        blocks = []
        while len(self._sent) < self._ahead and (self._mixer.busy or self._sounding):
            while len(self._spare) < self._frames:
                mix = self._mixer.pull(-((len(self._spare) - self._frames) * PLAYING_RATE // self._rate))
                self._spare = np.concatenate([self._spare, self._resampler.convert(mix)])
            block, self._spare = self._spare[: self._frames], self._spare[self._frames :]
            self._sounding = bool(block.any())
            self._sent.append((block, self._mixer.narrating))
            blocks.append(Packet(Message.SAMPLES, block.tobytes()))
        return blocks

    def played(self) -> tuple[Samples, bool]:
        self._run += 1
        if self._run % CALM_BLOCKS == 0:
            self._ahead = max(self._ahead - 1, FEWEST_AHEAD)
        return self._sent.popleft()

    def idled(self) -> tuple[Samples, bool]:
        if self._run and self._sent:  # it ran dry in the middle of a sound
            self._ahead = min(2 * self._ahead, MOST_AHEAD)
        self._run = 0
        return self._silence, False
