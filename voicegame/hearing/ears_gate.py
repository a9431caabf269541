"""Decides what the listener may hear while the game makes sound, so that it never takes the narrator for a player."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

import numpy as np

from voicegame.hearing.outcomes import Began, Outcome, Settled, Verdict
from voicegame.phrases.command import Moment
from voicegame.sound.capture import BLOCK, Capture
from voicegame.sound.echo import Cleaned, EchoCanceller
from voicegame.sound.samples import Samples

HELD_BLOCKS = 25  # a word's soft start comes before it stands out from the echo
OPEN_BLOCKS = 25
TAKING_TURNS = "I can hear myself too loudly, so wait until I stop talking. Turning the loudspeaker down may help."


class Listening(Protocol):
    def expect(self, moment: Moment) -> None: ...
    def feed(self, block: Samples, /) -> list[Outcome]: ...
    def finish(self) -> list[Outcome]: ...
    def reset(self) -> None: ...


class Gate:
    """Has no thread and no clock: time passes with the captures."""

    def __init__(self, listener: Listening, report: Callable[[Outcome, bool], None], notice: Callable[[str], None]):
        self.taking_turns = False
        self._listener, self._report, self._notice = listener, report, notice
        self._canceller = EchoCanceller()
        self._held: deque[Cleaned] = deque(maxlen=HELD_BLOCKS)
        self._open_for = 0
        self._in_utterance = self._over_narrator = False
        self._narrated: deque[bool] = deque([False], maxlen=15)
        self._chance = np.random.default_rng(0)

    def hear(self, capture: Capture) -> None:
        for start in range(0, len(capture.microphone), BLOCK):
            part = slice(start, start + BLOCK)
            self._step(
                self._canceller.clean(capture.microphone[part], capture.reference[part], capture.narrating),
                capture.complete,
            )

    def finish(self) -> None:
        """The microphone has stopped: settle what was being said."""
        if self._in_utterance:
            self._tell(self._listener.finish())
            self._abandon()

    def _step(self, block: Cleaned, complete: bool) -> None:
        if block.surprised:
            self._abandon()
        self._open_for = OPEN_BLOCKS if block.other_sound else max(0, self._open_for - 1)
        if not complete:
            self._abandon()
        elif not block.echoing:
            self._held.clear()
            self._feed(block)
        elif self._open_for:
            while self._held:
                self._feed(self._held.popleft())
            self._feed(block)
        elif self._in_utterance:
            noise = self._chance.standard_normal(BLOCK, np.float32) * self._canceller.noise.level**0.5
            self._tell(self._listener.feed(noise))
        else:
            self._held.append(block)

    def _feed(self, block: Cleaned) -> None:
        self._narrated.append(block.narrated and not block.ringing)
        self._tell(self._listener.feed(block.samples))

    def _tell(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            if isinstance(outcome, Began):
                self._in_utterance, self._over_narrator = True, self._narrated[0]
            elif isinstance(outcome, Settled):
                self._in_utterance = False
            self._report(outcome, self._over_narrator)

    def _abandon(self) -> None:
        self._held.clear()
        self._open_for = 0
        if self._in_utterance:
            self._listener.reset()
            self._tell([Settled(Verdict.IGNORE, "")])
