"""Brings the microphone's samples to the hearing rate, and notices one that only pretends to work."""

from collections.abc import Callable

import numpy as np

from voicegame.sound.devices.duplex import LONGEST_ECHO_SECONDS, Duplex
from voicegame.sound.devices.faults import DeviceNews, Fault
from voicegame.sound.devices.keeper import Keeper
from voicegame.sound.devices.link import Link
from voicegame.sound.resampling import Resampler
from voicegame.sound.samples import HEARING_RATE

ZEROS_SECONDS = 3.0
REOPEN_SECONDS = 4.0  # a new permission or a new default device counts only for a new stream
ALIVE_SECONDS = 0.1


class Microphone(Keeper):
    """A live microphone always has a little noise. Exact zeros mean that it is muted or not permitted. Zeros except
    while the game plays mean that it was unplugged, and the loudspeaker's monitor has taken its place.
    """

    kind = "microphone"

    def __init__(self, name: str | None, report: Callable[[DeviceNews], None], duplex: Duplex) -> None:
        super().__init__(name, report)
        self._duplex = duplex
        self._patience = ZEROS_SECONDS

    def _pump(self, link: Link, rate: int, frames: int) -> None:
        resampler, seconds = Resampler(rate, HEARING_RATE), frames / rate
        zeros = alive = 0.0
        heard_game = False
        while zeros < self._patience + REOPEN_SECONDS:
            packet = link.receive()
            samples = np.nan_to_num(np.frombuffer(packet.body, np.float32)).clip(-1, 1)
            self._duplex.heard(resampler.convert(samples), packet.time)
            game_is_silent = self._duplex.seconds_since_sound() > LONGEST_ECHO_SECONDS
            seemed_dead = self.fault in (Fault.ZEROS, Fault.LOOPED)
            if not samples.any():
                zeros, alive = zeros + seconds, 0.0
                if zeros >= self._patience:
                    self._failed(Fault.LOOPED if heard_game else Fault.ZEROS)
                elif not seemed_dead and zeros >= ALIVE_SECONDS:
                    self._working()
            elif game_is_silent or not (seemed_dead or zeros >= ALIVE_SECONDS):
                alive += seconds
                if alive >= ALIVE_SECONDS:
                    if seemed_dead:
                        self._patience *= 4  # it may have a noise gate, which gives zeros whenever the room is quiet
                    zeros, heard_game = 0.0, False
                    self._working()
            else:
                heard_game = True
