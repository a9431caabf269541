"""A noisy table, as long as is wanted: talk, commands, clatter and hum, with the narrator's echo among them."""

import gc
import os
from pathlib import Path

import numpy as np

from rigs.rooms import Room
from rigs.speaking import any_recognizers, synthesize
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.listener import Listener
from voicegame.sound.samples import HEARING_RATE, Samples
from voicegame.themes.loading import default_theme

TALK = (
    "Has anybody seen my other shoe?",
    "I think it is going to rain on Saturday, so we had better take the washing in before we go to the shops.",
    "Please don't roll that across the floor.",
    "Keep the Hulks!",
    "Um, keep the",
    "Yes.",
)
NARRATION = "Two Storms, a Hulk, a Wolverine, and Spider-Man! Who do you keep?"


def megabytes(pid: int | str = "self") -> tuple[float, float]:
    """All that is resident, and the process's own part. The rest is libraries, which the system drops at will."""
    _, resident, from_files, *_ = map(int, Path(f"/proc/{pid}/statm").read_text().split())
    page = os.sysconf("SC_PAGE_SIZE") / 1e6
    return resident * page, (resident - from_files) * page


class Chatter:
    def __init__(self) -> None:
        self.utterances = 0
        self._talk = [synthesize(text, pitch=pitch) for text in TALK for pitch in (0.85, 1.25)]
        self._narration = 0.6 * synthesize(NARRATION)
        self._listener = Listener(any_recognizers(), default_theme())
        self._room = Room(self._listener)
        self._chance = np.random.default_rng(0)
        for expect in Expect:  # each has a grammar, which is made once
            self._listener.expect(Moment(expect))
            self._room.start("player", self._talk[0])
            self._room.wait(4)

    def go_on(self, seconds: float) -> float:
        """Returns the memory in use afterwards."""
        while seconds > 0:
            self._listener.expect(Moment(list(Expect)[self._chance.integers(len(Expect))]))
            if self._chance.random() < 0.25:
                self._room.start("narrator", self._narration)
            self._room.start("player", sound := self._sound())
            self._room.wait(length := len(sound) / HEARING_RATE + self._chance.exponential(1))
            seconds -= length
            self.utterances += len(self._room.settled())
            self._room.outcomes.clear()
        gc.collect()
        return megabytes()[1]

    def _sound(self) -> Samples:
        kind, loudness = self._chance.random(), self._chance.uniform(0.1, 1.5)
        if kind < 0.75:
            return np.asarray(loudness * self._talk[self._chance.integers(len(self._talk))], np.float32)
        time = np.arange(3 * HEARING_RATE) / HEARING_RATE
        shape = np.exp(-40 * (time % 0.37)) if kind < 0.9 else 0.1
        noise, hum = 0.2 * shape * self._chance.normal(size=len(time)), 0.01 * np.sin(2 * np.pi * 100 * time)
        return np.asarray(loudness * (noise + hum), np.float32)
