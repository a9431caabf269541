"""Decides what the listener may hear while the game makes sound, so that it never takes the narrator for a player."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

import numpy as np

from voicegame.recognition.outcomes import Began, Leaning, Outcome, Settled, Verdict
from voicegame.sound.capture import BLOCK, Capture
from voicegame.sound.echo.canceller import Cleaned, EchoCanceller
from voicegame.sound.echo.levels import power
from voicegame.sound.echo.turns import TurnTaking
from voicegame.sound.samples import Samples

HELD_BLOCKS = 30  # a word's soft start comes before it stands out from the echo
OPEN_BLOCKS = 25
ONSET_BLOCKS = 12  # a voice starts about this long before the listener says so
LEAD_BLOCKS = 35  # and this much of what came before is in the utterance
LONGEST_BLOCKS = 500
TAKING_TURNS = "I can hear myself too loudly, so wait until I stop talking. Turning the loudspeaker down may help."


class Listening(Protocol):
    def feed(self, block: Samples, /) -> list[Outcome]: ...
    def finish(self) -> list[Outcome]: ...
    def reset(self) -> None: ...


class Gate:
    """Has no thread and no clock: time passes with the captures."""

    def __init__(self, listener: Listening, report: Callable[[Outcome, bool], None], notice: Callable[[str], None]):
        self.canceller = EchoCanceller()
        self._listener, self._report = listener, report
        self._turns = TurnTaking(self.canceller, lambda: notice(TAKING_TURNS))
        self._recent: deque[Cleaned] = deque(maxlen=LONGEST_BLOCKS)
        self._held: deque[Cleaned] = deque(maxlen=HELD_BLOCKS)
        self._open_for = 0
        self._utterance_blocks = 0  # none between utterances
        self._over_narrator = False
        self._chance = np.random.default_rng(0)

    @property
    def taking_turns(self) -> bool:
        return self._turns.needed

    def hear(self, capture: Capture) -> None:
        for start in range(0, len(capture.microphone), BLOCK):
            part = slice(start, start + BLOCK)
            block = self.canceller.clean(capture.microphone[part], capture.reference[part], capture.narrating)
            if capture.complete:
                self._step(block)
            else:
                self._abandon()

    def finish(self) -> None:
        """The microphone has stopped: settle what was being said."""
        if self._utterance_blocks:
            self._tell(self._listener.finish())
            self._abandon()

    def _step(self, block: Cleaned) -> None:
        self._recent.append(block)
        self._utterance_blocks += bool(self._utterance_blocks)
        self._open_for = OPEN_BLOCKS if block.other_sound else max(0, self._open_for - 1)
        if block.narrating:
            self._turns.narrated()
        if block.narrating and self._turns.needed:
            self._held.clear()
            self._open_for = 0
            self._feed_hiss()
        elif self._open_for or not block.echoing:
            while self._open_for and self._held:
                self._feed(self._held.popleft().samples)
            self._held.clear()
            self._feed(block.samples)
        elif self._utterance_blocks:
            self._feed_hiss()
        else:
            self._held.append(block)

    def _feed(self, samples: Samples) -> None:
        self._tell(self._listener.feed(samples))

    def _feed_hiss(self) -> None:
        """In place of an echo, so that the pause which ends an utterance goes on."""
        if self._utterance_blocks:
            self._feed(self._chance.standard_normal(BLOCK, np.float32) * self.canceller.noise.level**0.5)

    def _tell(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            if isinstance(outcome, Began):
                self._utterance_blocks = LEAD_BLOCKS + len(self._held)
                start = self._recent[-min(len(self._recent), ONSET_BLOCKS + len(self._held))]
                self._over_narrator = start.narrating
            elif self._was_narrator():
                if isinstance(outcome, Leaning):
                    continue
                self._turns.false_alarm()
                outcome = Settled(Verdict.IGNORE, "")
            if isinstance(outcome, Settled):
                self._utterance_blocks = 0
            self._report(outcome, self._over_narrator)

    def _was_narrator(self) -> bool:
        """The last defence, for when the room has changed: with the whole utterance heard, its source is plain."""
        blocks = list(self._recent)[-self._utterance_blocks :]
        in_echo = sum(power(block.samples) for block in blocks if block.narrated)
        suspect = self.canceller.is_unsure(len(blocks)) or in_echo > 0.5 * sum(power(each.samples) for each in blocks)
        return suspect and self.canceller.sounds_like_the_game(self._utterance_blocks)

    def _abandon(self) -> None:
        self._held.clear()
        self._open_for = 0
        if self._utterance_blocks:
            self._utterance_blocks = 0
            self._listener.reset()
            self._report(Settled(Verdict.IGNORE, ""), self._over_narrator)
