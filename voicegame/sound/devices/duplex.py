"""Pairs the microphone's samples with those sent to the loudspeaker at the same time.

The two devices have clocks of their own and lose samples now and then. An echo canceller needs a steady delay, so
the streams are paired by counting, and slipped against each other only when their times have clearly drifted apart.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from voicegame.sound.capture import BLOCK, Capture
from voicegame.sound.samples import HEARING_RATE, Samples

BLOCK_SECONDS = BLOCK / HEARING_RATE
BACKLOG_BLOCKS = 300
LONGEST_READ_BLOCKS = 10
SLACK = 0.025
SKEW_BLOCKS = 80
LATE_SECONDS = 0.3  # a loudspeaker that is later than this is not waited for
LONGEST_ECHO_SECONDS = 1.0
SILENCE = np.zeros(BLOCK, np.float32)


class _Block(NamedTuple):
    time: float  # when the device moved it
    samples: Samples = SILENCE
    narrating: bool = False
    after_gap: bool = False


class _Blocks:
    def __init__(self, most: int) -> None:
        self.ready: deque[_Block] = deque(maxlen=most)
        self.latest = float("-inf")
        self.broken = False  # samples have been lost since the last block
        self._rest = SILENCE[:0]

    def add(self, at: float, samples: Samples, narrating: bool) -> None:
        self.latest, self._rest = at, np.concatenate([self._rest, samples])
        while len(self._rest) >= BLOCK:
            overflows = len(self.ready) == self.ready.maxlen
            self.ready.append(_Block(at, self._rest[:BLOCK], narrating, self.broken))
            self._rest, self.broken = self._rest[BLOCK:], False
            if overflows:
                self.ready[0] = self.ready[0]._replace(after_gap=True)


class Duplex:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._changed = threading.Condition()
        self._heard, self._played = _Blocks(BACKLOG_BLOCKS), _Blocks(2 * BACKLOG_BLOCKS)
        self._times: list[tuple[float, float]] = []  # of the latest pairs
        self._incomplete_until = self._last_sound = float("-inf")
        self._waiting_since: float | None = None

    def heard(self, samples: Samples, at: float) -> None:
        with self._changed:
            self._heard.add(at, samples, False)
            self._changed.notify()

    def missed(self) -> None:
        """The microphone has lost samples."""
        with self._changed:
            self._heard.broken = True

    def played(self, samples: Samples, at: float, narrating: bool) -> None:
        with self._changed:
            self._played.add(at, samples, narrating)
            if samples.any():
                self._last_sound = self._played.latest
            if self._heard.ready:
                self._changed.notify()

    def seconds_since_sound(self) -> float:
        return self._clock() - self._last_sound

    def read(self, timeout: float) -> Capture | None:
        pairs: list[tuple[_Block, _Block]] = []
        with self._changed:
            self._changed.wait_for(self._can_pair, timeout)
            while len(pairs) < LONGEST_READ_BLOCKS and self._can_pair():
                heard = self._heard.ready.popleft()
                pairs.append((heard, self._partner(heard.time)))
            late = len(self._heard.ready) * BLOCK_SECONDS
        if not pairs:
            return None
        return Capture(
            np.concatenate([heard.samples for heard, _ in pairs]),
            np.concatenate([played.samples for _, played in pairs]),
            narrating=any(played.narrating for _, played in pairs),
            complete=pairs[0][0].time > self._incomplete_until,
            after_gap=any(heard.after_gap for heard, _ in pairs),
            late=late,
        )

    def _can_pair(self) -> bool:
        if not self._heard.ready:
            return False
        if self._played.ready or self._heard.ready[0].time - self._played.latest > LATE_SECONDS:
            self._waiting_since = None
            return True
        if self._waiting_since is None:  # not the block's own time: after a stall of the game, all blocks are old
            self._waiting_since = self._clock()
        return self._clock() - self._waiting_since > LATE_SECONDS

    def _partner(self, heard_at: float) -> _Block:
        played, silence = self._played.ready, _Block(heard_at)
        if played and played[0].time < heard_at - LATE_SECONDS:  # the microphone has been away
            self._times.clear()
            while played and played[0].time < heard_at:
                if (missed := played.popleft()).samples.any():
                    self._incomplete_until = missed.time + LONGEST_ECHO_SECONDS
        if not played or played[0].time > heard_at + LATE_SECONDS:
            self._incomplete_until = max(self._incomplete_until, self._last_sound + LONGEST_ECHO_SECONDS)
            return silence
        if abs(skew := self._skew(played[0].time, heard_at)) > SLACK:
            slip = round(skew / BLOCK_SECONDS)
            played.extendleft([silence] * slip)
            for _ in range(min(-slip, len(played) - 1)):
                played.popleft()
        return played.popleft()

    def _skew(self, played_at: float, heard_at: float) -> float:
        """Judged now and then, by each stream's most punctual block: on a busy machine most of them are late."""
        self._times.append((played_at, heard_at))
        if len(self._times) < SKEW_BLOCKS:
            return 0.0
        played, heard = (np.array(self._times).T - BLOCK_SECONDS * np.arange(SKEW_BLOCKS)).min(axis=1)
        self._times.clear()
        return float(played - heard)
