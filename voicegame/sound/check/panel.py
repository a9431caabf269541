"""The sound's controls during a game: which devices, how loud the microphone is, and what to mend."""

import time
from dataclasses import dataclass

from voicegame.sound.check.advice import microphone_advice
from voicegame.sound.check.levels import Verdict, bar_fraction, levels, verdict
from voicegame.sound.check.meter import Meter
from voicegame.sound.check.signs import share_of_talk
from voicegame.sound.devices.faults import Kind
from voicegame.sound.devices.listing import device_names
from voicegame.sound.devices.pair import Devices
from voicegame.sound.effects import effect
from voicegame.sound.mixer import Mixer, Track
from voicegame.sound.samples import HEARING_RATE

IDLE_SECONDS = 3.0  # with no reading for so long, nobody is looking
JUDGING_SECONDS = 1.5
LEAST_SECONDS = 4.0  # of sound to give advice on
ENDLESS_TALK = 0.7  # a parent who tries the microphone talks less of the time than this


@dataclass(frozen=True)
class MeterReading:
    decibels: float
    fraction: float  # of a meter's bar
    verdict: Verdict  # of the last ten seconds, as is the advice
    advice: tuple[str, ...]


class SoundPanel:
    """Any thread may call it. It measures only while readings are being taken."""

    def __init__(self, devices: Devices, mixer: Mixer) -> None:
        self._devices, self._mixer = devices, mixer
        self._meter = Meter(devices.microphone)
        self._judgement: tuple[Verdict, list[str]] = ("no voice", [])
        self._judged_at = float("-inf")

    def names(self, kind: Kind) -> list[str]:
        """The default first. This starts a process, and so takes a moment."""
        return device_names(kind)

    def chosen(self, kind: Kind) -> str:
        return self._devices.stream(kind).name

    def choose(self, kind: Kind, name: str | None) -> None:
        if kind == "microphone" and name != self.chosen(kind):
            self._meter.forget()
        self._devices.stream(kind).choose(name)

    def play_sample(self) -> None:
        self._mixer.play(effect("rattle"), Track.EFFECTS)

    def reading(self) -> MeterReading:
        self._meter.run_for(IDLE_SECONDS)
        if not self._devices.can_listen:
            self._meter.forget()
        if time.monotonic() > self._judged_at + JUDGING_SECONDS:
            self._judged_at = time.monotonic()
            self._judgement = self._judge()
        level, (found, advice) = self._meter.level(), self._judgement
        return MeterReading(level, bar_fraction(level), found, (*self._devices.troubles, *advice))

    def _judge(self) -> tuple[Verdict, list[str]]:
        heard = self._meter.excerpt(game_silent=True)
        measured = levels(heard.sound)
        found = verdict(measured, measured.quietest)
        if len(heard.sound) < LEAST_SECONDS * HEARING_RATE:
            return found, []
        return found, microphone_advice(heard, measured.quietest, share_of_talk(heard.sound) > ENDLESS_TALK)
