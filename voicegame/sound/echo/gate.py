"""Decides what may be listened to while the game makes sound, so that the narrator is never taken for a player."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from voicegame.sound.capture import BLOCK, Capture
from voicegame.sound.echo.canceller import FAINT_ECHO, Cleaned, EchoCanceller
from voicegame.sound.echo.levels import power
from voicegame.sound.echo.turns import TurnTaking
from voicegame.sound.samples import HEARING_RATE, Samples

HELD_BLOCKS = 30  # a word's soft start comes before it stands out from the echo
OPEN_BLOCKS = 25
RESUMING_BLOCKS = 4
ONSET_BLOCKS = 12  # a voice starts about this long before the listener says so
LEAD_BLOCKS = 35  # and this much of what came before is in the utterance
LONGEST_BLOCKS = 500
SURE_BLOCKS = 100
AROUND_BLOCKS = 100  # the pause that ends an utterance, and a word before it


class EchoGate:
    """Has no thread and no clock: time passes with the captures. It is told when an utterance begins and ends."""

    def __init__(self, on_taking_turns: Callable[[], None]) -> None:
        self.canceller = EchoCanceller()
        self.over_narrator = False  # how the latest utterance began
        self._turns = TurnTaking(self.canceller, on_taking_turns)
        self._recent: deque[Cleaned] = deque(maxlen=LONGEST_BLOCKS)
        self._held: deque[Cleaned] = deque(maxlen=HELD_BLOCKS)
        self._open_for = 0
        self._since_gap = float("inf")  # in blocks
        self._utterance_blocks = 0  # none between utterances
        self._chance = np.random.default_rng(0)

    @property
    def taking_turns(self) -> bool:
        """The echo can't be tamed, so nothing said over the narrator is let through."""
        return self._turns.needed

    @property
    def hears_over_narrator(self) -> bool:
        """The room is known, and little enough of its echo is left."""
        return not (self.taking_turns or self.canceller.has_failed(SURE_BLOCKS)) and self.echo_left < FAINT_ECHO

    @property
    def echo_delay(self) -> float | None:
        """In seconds. None until an echo is found, so always with headphones."""
        delay = self.canceller.path.delay
        return None if delay is None else delay / HEARING_RATE

    @property
    def echo_left(self) -> float:
        """The power of the echo's peaks after cancelling."""
        return 0.0 if self.echo_delay is None else self.canceller.leak.left

    @property
    def in_utterance(self) -> bool:
        return bool(self._utterance_blocks)

    def let_through(self, capture: Capture) -> Iterator[Samples]:
        if capture.after_gap or not capture.complete:
            self._since_gap = 0
        for start in range(0, len(capture.microphone), BLOCK):
            part = slice(start, start + BLOCK)
            block = self.canceller.clean(capture.microphone[part], capture.reference[part], capture.narrating)
            if capture.complete:
                yield from self._step(block)

    def begin_utterance(self) -> None:
        self._utterance_blocks = LEAD_BLOCKS + len(self._held)
        self.over_narrator = self._recent[-min(len(self._recent), ONSET_BLOCKS + len(self._held))].narrating

    def end_utterance(self, was_narrator: bool = False) -> None:
        self._utterance_blocks = 0
        if was_narrator:
            self._turns.false_alarm()

    def shut(self) -> None:
        self._held.clear()
        self._open_for = self._utterance_blocks = 0

    def was_narrator(self) -> bool:
        """The last defence, for when the room has changed: with the whole utterance heard, its source is plain."""
        blocks = min(len(self._recent), self._utterance_blocks or LONGEST_BLOCKS)
        suspect = self.canceller.is_unsure(blocks) or self._is_mostly_in_echo(blocks)
        return suspect and self.canceller.sounds_like_the_game(self._utterance_blocks)

    def is_impaired(self, voice_seconds: float) -> bool:
        """Whether words of the utterance may have been lost in a gap, or may be an echo that was not cancelled."""
        blocks = max(self._utterance_blocks, round(voice_seconds * HEARING_RATE / BLOCK) + AROUND_BLOCKS)
        return self._since_gap < blocks or (self.canceller.has_failed(blocks) and self._is_mostly_in_echo(blocks))

    def _is_mostly_in_echo(self, blocks: int) -> bool:
        powers = [(power(block.samples), block.narrated) for block in islice(reversed(self._recent), blocks)]
        return sum(each for each, narrated in powers if narrated) > 0.5 * sum(each for each, _ in powers)

    def _step(self, block: Cleaned) -> Iterator[Samples]:
        self._recent.append(block)
        self._since_gap += 1
        self._utterance_blocks += bool(self._utterance_blocks)
        self._open_for = OPEN_BLOCKS if block.other_sound else max(0, self._open_for - 1)
        if block.narrating:
            self._turns.narrated()
        if block.narrating and self._turns.needed:
            self._held.clear()
            self._open_for = 0
            yield from self._hiss()
        elif self._open_for or not block.echoing:
            while self._open_for and self._held:
                yield self._held.popleft().samples
            self._held.clear()
            yield block.samples
        elif self._utterance_blocks:  # the pause stands still while a stir may turn out to be the speaker going on
            self._held.append(block)
            while len(self._held) > (HELD_BLOCKS - 1 if self._stirs() else RESUMING_BLOCKS):
                self._held.popleft()
                yield from self._hiss()
        else:
            self._held.append(block)

    def _stirs(self) -> bool:
        return any(block.stands_out for block in islice(reversed(self._held), RESUMING_BLOCKS))

    def _hiss(self) -> Iterator[Samples]:
        """In place of an echo, so that the pause which ends an utterance goes on."""
        if self._utterance_blocks:
            yield self._chance.standard_normal(BLOCK, np.float32) * self.canceller.noise.level**0.5
