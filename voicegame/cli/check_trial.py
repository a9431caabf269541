"""The part of `voicegame check` that plays and listens, through the same echo gate and listener as a game."""

import time
from collections.abc import Callable

import numpy as np

from voicegame.cli.check_meter import Meter
from voicegame.commands.command import Command
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.gated_listener import GatedListener
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Outcome, Settled
from voicegame.sound.devices.diagnosis import decibels, levels
from voicegame.sound.devices.pair import Devices
from voicegame.sound.echo.levels import power
from voicegame.sound.mixer import Mixer, Track
from voicegame.sound.samples import HEARING_RATE, Samples

QUIET_SECONDS, ANSWER_SECONDS, RINGING_SECONDS = 3.5, 7.0, 0.5
PATIENCE_SECONDS = 10.0  # for a device that neither works nor has failed yet


class Trial:
    """Without a listener it only measures levels."""

    def __init__(self, mixer: Mixer, devices: Devices, listener: Listener | None, meter: Meter) -> None:
        self._mixer, self._devices, self._meter = mixer, devices, meter
        self._listener = listener
        self._gated = GatedListener(listener or _Deaf(), self._take, lambda _: None)
        self._settled: list[Settled] = []
        self.noise = decibels(0)

    @property
    def echo_found(self) -> bool:
        return self._gated.gate.echo_delay is not None

    @property
    def echo_left(self) -> float:
        return decibels(self._gated.gate.echo_left)

    def measure_noise(self) -> None:
        self.noise = levels(self._listen(QUIET_SECONDS)).usual

    def play(self, samples: Samples, track: Track) -> None:
        playing = self._mixer.play(samples, track)
        self._listen(playing.remaining() + PATIENCE_SECONDS, until=playing.done.is_set)
        playing.done.wait(playing.remaining() + PATIENCE_SECONDS)
        self._listen(RINGING_SECONDS + (self._gated.gate.echo_delay or 0))

    def answer(self, expect: Expect) -> tuple[Samples, Command | None]:
        if self._listener:
            self._listener.expect(Moment(expect))
        self._settled.clear()
        sound = self._listen(ANSWER_SECONDS, until=lambda: bool(self._settled), metered=True)
        self._gated.finish()
        self._meter.sum_up(levels(sound), self.noise)
        return sound, self._settled[0].command if self._settled else None

    def _take(self, outcome: Outcome, _over_narrator: bool) -> None:
        if isinstance(outcome, Settled) and outcome.text:
            self._settled.append(outcome)

    def _listen(self, seconds: float, until: Callable[[], bool] = bool, metered: bool = False) -> Samples:
        heard, wanted = [np.zeros(0, np.float32)], seconds * HEARING_RATE
        deadline = time.monotonic() + seconds + PATIENCE_SECONDS
        while wanted > 0 and self._devices.can_listen and not until() and time.monotonic() < deadline:
            if capture := self._devices.read(0.1):
                self._gated.hear(capture)
                heard.append(capture.microphone)
                wanted -= len(capture.microphone)
                if metered and len(heard) % 5 == 0:
                    self._meter.show(decibels(power(np.concatenate(heard[-5:]))))
        return np.concatenate(heard)


class _Deaf:
    def feed(self, block: Samples) -> list[Outcome]:
        return []

    def finish(self) -> list[Outcome]:
        return []

    def reset(self) -> None:
        pass
