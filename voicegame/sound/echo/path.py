"""The way from the loudspeaker to the microphone: how long it is, and what is left once its echo is taken away."""

from collections import deque
from enum import Enum, auto

import numpy as np
import pywebrtc_audio

from voicegame.sound.capture import BLOCK
from voicegame.sound.echo.delay import CERTAIN, HOP, LONGEST_DELAY, find_echo
from voicegame.sound.echo.filter import SPAN, EchoFilter
from voicegame.sound.echo.levels import Recent, power
from voicegame.sound.samples import HEARING_RATE, Samples

LEAD = BLOCK  # the cancellers get the reference this long before its echo
LESSON_BLOCKS = 35  # of the past, to learn from as soon as the echo is found
TRIAL_BLOCKS = 12
SAME_DELAY = 3
PROOF_BLOCKS, DOUBT_BLOCKS, HARM = 8, 2 * LONGEST_DELAY // BLOCK, 1.3
STEERING, CREEP_LEARNING = 0.1, 0.001
SURE_CREEP, MOST_CREEP = 15e-6 * BLOCK, 500e-6 * BLOCK


class Found(Enum):
    NOTHING_NEW = auto()
    MOVED = auto()
    ANEW = auto()  # and the room is being learned from the start


class EchoPath:
    """`heard` and `played` are the two signals so far. The caller adds to them."""

    def __init__(self, heard: Recent, played: Recent) -> None:
        self.delay: float | None = None  # in samples; None until an echo is found, so always with headphones
        self._heard, self._played = heard, played
        self._filter = EchoFilter(0)
        self._suppressor = pywebrtc_audio.EchoCanceller(HEARING_RATE)
        self._candidate: int | None = None
        self._removed: deque[tuple[float, float]] = deque(maxlen=PROOF_BLOCKS)  # powers, before and after
        self._in_doubt_for = 0  # blocks
        self._creep = 0.0  # of the delay in each block, when the two devices have different clocks

    def advance(self, silent: bool) -> None:
        """In a silence nothing corrects the delay, so a creep that may be only an error is not followed."""
        self._in_doubt_for = max(0, self._in_doubt_for - 1)
        if self.delay is not None and not (silent and abs(self._creep) < SURE_CREEP):
            self.delay = min(self.delay + self._creep, LONGEST_DELAY)

    def cancel(self) -> tuple[Samples, Samples]:
        """The newest block with the echo subtracted, and with it suppressed by WebRTC's canceller."""
        heard = self._heard.values[-BLOCK:].copy()
        if self.delay is None:
            return heard, heard
        rest, suppressed = self._cancel(self.delay, 0)
        self._removed.append((power(heard), power(rest)))
        before, after = map(sum, zip(*self._removed, strict=True))
        if after > HARM * before:
            self._in_doubt_for = DOUBT_BLOCKS
        slope = np.diff(heard - rest)
        lateness = -float(slope @ (rest[1:] + rest[:-1]) / 2 / (slope @ slope + 0.3 * (rest @ rest) + 1e-9))
        self.delay += STEERING * lateness
        self._creep = max(-MOST_CREEP, min(self._creep + CREEP_LEARNING * lateness, MOST_CREEP))
        return rest, suppressed

    def find_in(self, sound: Samples) -> tuple[int, float]:
        """As `find_echo`. A later echo is worth looking for only once subtracting has done harm where it used to be."""
        longest = LONGEST_DELAY if self.delay is None or self._in_doubt_for else round(self.delay) + 2 * HOP
        return find_echo(sound, self._played.values, min(longest, LONGEST_DELAY))

    def search(self) -> Found:
        """The delay jumps whenever a device loses samples."""
        found, certainty = self.find_in(self._heard.values)
        before, self._candidate = self._candidate, found if certainty > CERTAIN else None
        if self._candidate is None:
            return Found.NOTHING_NEW
        confirmed = before is not None and abs(found - before) <= SAME_DELAY
        if self.delay is not None:
            moved = found + LEAD - self._filter.peak()
            if abs(moved - self.delay) > 1 and self._left(moved) < 0.7 * self._left(self.delay):
                self.delay = moved
                return Found.MOVED
            useless = self._left(self.delay) > 0.5 * TRIAL_BLOCKS * power(self._heard.values[-TRIAL_BLOCKS * BLOCK :])
            confirmed = confirmed and useless and abs(moved - self.delay) > SAME_DELAY
        if confirmed:  # the first echo, another loudspeaker, or a filter that has lost its way
            self._start(found)
        return Found.ANEW if confirmed else Found.NOTHING_NEW

    def relearn(self) -> None:
        if self.delay is not None:
            self._filter.doubt(0.3 * self._gain(self.delay))

    def _start(self, delay: int) -> None:
        self.delay, self._creep, self._filter = delay, 0.0, EchoFilter(self._gain(delay))
        for ago in range(LESSON_BLOCKS - 1, 0, -1):
            self._cancel(delay, ago)

    def _cancel(self, delay: float, ago: int) -> tuple[Samples, Samples]:
        heard, reference = self._pair(delay, ago)
        rest = self._filter.subtract(heard, reference, delay - round(delay))
        return rest, self._suppressor.process(heard, reference[-BLOCK:])

    def _gain(self, delay: float) -> float:
        pairs = [self._pair(delay, ago) for ago in range(LESSON_BLOCKS)]
        return sum(power(heard) for heard, _ in pairs) / sum(power(played[-BLOCK:]) + 1e-6 for _, played in pairs)

    def _left(self, delay: float) -> float:
        pairs = (self._pair(delay, ago) for ago in range(TRIAL_BLOCKS))
        return sum(power(heard - self._filter.predict(reference)) for heard, reference in pairs)

    def _pair(self, delay: float, ago: int) -> tuple[Samples, Samples]:
        """A block that was heard, and the reference for it."""
        heard, played = self._heard.values, self._played.values
        end = len(played) - ago * BLOCK - max(0, round(delay) - LEAD)
        return heard[len(heard) - (ago + 1) * BLOCK :][:BLOCK], played[end - SPAN : end]
