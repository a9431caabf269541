"""Brings the microphone's good channel to the hearing rate, and notices a microphone that only pretends to work."""

from collections.abc import Callable

import numpy as np

from voicegame.sound.channels import ChannelPicker
from voicegame.sound.devices.duplex import LONGEST_ECHO_SECONDS, Duplex
from voicegame.sound.devices.faults import DeviceNews, Fault
from voicegame.sound.devices.portaudio import Message
from voicegame.sound.devices.stream import DeviceStream, Format
from voicegame.sound.resampling import Resampler
from voicegame.sound.samples import HEARING_RATE, Samples

ZEROS_SECONDS = 3.0
GATED_ZEROS_SECONDS = 120.0  # a noise gate gives zeros whenever the room is quiet
GATE_SHUT_SECONDS, GATE_OPEN_SECONDS = 0.5, 4.0
REOPEN_SECONDS = 4.0  # a new permission or a new default device counts only for a new stream
ALIVE_SECONDS = 0.1

# Gets each block: all its channels at the device's rate, the good one at the hearing rate, and if the game was silent.
Tap = Callable[[Samples, Samples, bool], None]


class Microphone(DeviceStream):
    """A live microphone always has a little noise. Exact zeros mean that it is muted or not permitted. Zeros except
    while the game plays mean that it was unplugged, and the loudspeaker's monitor has taken its place. A few words
    between zeros mean that it works, behind a noise gate.
    """

    kind = "microphone"

    def __init__(self, name: str | None, report: Callable[[DeviceNews], None], duplex: Duplex) -> None:
        super().__init__(name, report)
        self.tap: Tap | None = None
        self._duplex = duplex
        self._most_zeros = ZEROS_SECONDS
        self._has_flowed = False

    @property
    def seems_dead(self) -> bool:
        """Its samples still come, so a word may yet prove it alive."""
        return self.fault in (Fault.ZEROS, Fault.LOOPED)

    def _pump(self, form: Format) -> None:
        picker, resampler = ChannelPicker(form.rate), Resampler(form.rate, HEARING_RATE)
        zeros = alive = 0.0
        heard_game = woke = False
        reopened = self._has_flowed
        while zeros < self._most_zeros + REOPEN_SECONDS:
            packet = self._receive()
            channels = _in_range(np.frombuffer(packet.body, np.float32)).reshape(-1, form.channels)
            blocks, seconds = channels.reshape(-1, form.frames, form.channels), len(channels) / form.rate
            samples = resampler.convert(np.concatenate([picker.pick(block) for block in blocks]))
            if packet.kind == Message.AFTER_GAP or reopened:
                self._duplex.missed()
            reopened, self._has_flowed = False, True
            self._duplex.heard(samples, packet.time)
            game_is_silent = self._duplex.seconds_since_sound() > LONGEST_ECHO_SECONDS
            if tap := self.tap:
                tap(channels, samples, game_is_silent)
            if not channels.any():
                if woke and alive < GATE_OPEN_SECONDS:
                    self._most_zeros = GATED_ZEROS_SECONDS
                zeros, alive, woke = zeros + seconds, 0.0, False
                if zeros >= self._most_zeros:
                    self._failed(Fault.LOOPED if heard_game else Fault.ZEROS)
                elif not self.seems_dead and zeros >= ALIVE_SECONDS:
                    self._working()
            elif game_is_silent or not (self.seems_dead or zeros >= ALIVE_SECONDS):
                alive += seconds
                if alive >= ALIVE_SECONDS:
                    woke |= zeros >= GATE_SHUT_SECONDS
                    zeros, heard_game = 0.0, False
                    self._working()
            else:
                heard_game = True


def _in_range(samples: Samples) -> Samples:
    return samples if np.abs(samples).max() <= 1 else np.nan_to_num(samples).clip(-1, 1)
