"""Plays and listens, through the same echo gate and listener as a game."""

import time
from collections.abc import Callable

from voicegame.cli.check.bar import LevelBar
from voicegame.commands.command import Command
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.gated_listener import GatedListener
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Outcome, Settled
from voicegame.sound.check.levels import decibels, levels
from voicegame.sound.check.meter import Excerpt, Meter
from voicegame.sound.check.signs import share_of_talk
from voicegame.sound.devices.pair import Devices
from voicegame.sound.mixer import Mixer, Track
from voicegame.sound.samples import HEARING_RATE, Samples

QUIET_SECONDS, ANSWER_SECONDS, RINGING_SECONDS = 3.5, 7.0, 0.5
OVERTIME_SECONDS = 12.0  # for a device that neither works nor has failed yet
SOME_TALK = 0.2  # of the time in which the family was asked to be quiet


class Trial:
    """Without a listener it only measures levels."""

    def __init__(self, mixer: Mixer, devices: Devices, listener: Listener | None, bar: LevelBar) -> None:
        self._mixer, self._devices, self._bar = mixer, devices, bar
        self._listener = listener
        self._gated = GatedListener(listener or _Deaf(), self._take, lambda _: None)
        self._meter = Meter(devices.microphone)
        self._settled: list[Settled] = []
        self.noise = decibels(0)
        self.talk_goes_on = False

    @property
    def gets_samples(self) -> bool:
        """Also from a microphone that gives only zeros, as one with a noise gate does until somebody speaks."""
        return self._devices.can_listen or self._devices.microphone.seems_dead

    @property
    def echo_found(self) -> bool:
        return self._gated.gate.echo_delay is not None

    @property
    def echo_left(self) -> float:
        return decibels(self._gated.gate.echo_left)

    def measure_room(self) -> None:
        sound = self._listen(QUIET_SECONDS).sound
        self.talk_goes_on = share_of_talk(sound) > SOME_TALK
        self.noise = levels(sound).usual

    def play(self, samples: Samples, track: Track) -> None:
        playing = self._mixer.play(samples, track)
        self._listen(playing.remaining() + OVERTIME_SECONDS, until=playing.done.is_set)
        playing.done.wait(playing.remaining() + OVERTIME_SECONDS)
        self._listen(RINGING_SECONDS + (self._gated.gate.echo_delay or 0))

    def answer(self, expect: Expect) -> tuple[Excerpt, Command | None]:
        if self._listener:
            self._listener.expect(Moment(expect))
        self._settled.clear()
        heard = self._listen(ANSWER_SECONDS, until=lambda: bool(self._settled), shown=True)
        self._gated.finish()
        self._bar.sum_up(levels(heard.sound), self.noise)
        return heard, self._settled[0].command if self._settled else None

    def _take(self, outcome: Outcome, _over_narrator: bool) -> None:
        """With talk in the room, only a command shows that the answer is over."""
        if isinstance(outcome, Settled) and outcome.text and (outcome.command or not self.talk_goes_on):
            self._settled.append(outcome)

    def _listen(self, seconds: float, until: Callable[[], bool] = bool, shown: bool = False) -> Excerpt:
        wanted, deadline = seconds * HEARING_RATE, time.monotonic() + seconds + OVERTIME_SECONDS
        self._meter.forget()
        self._meter.run_for(seconds + 2 * OVERTIME_SECONDS)
        while wanted > 0 and self.gets_samples and not until() and time.monotonic() < deadline:
            if capture := self._devices.read(0.1):
                self._gated.hear(capture)
                wanted -= len(capture.microphone)
                if shown:
                    self._bar.show(self._meter.level())
        return self._meter.excerpt()


class _Deaf:
    def feed(self, block: Samples) -> list[Outcome]:
        return []

    def skip(self, samples: int) -> None:
        pass

    def finish(self) -> list[Outcome]:
        return []

    def reset(self) -> None:
        pass
