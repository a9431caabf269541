"""What the microphone heard, beside what the game played at that time."""

from dataclasses import dataclass
from typing import Protocol

from voicegame.sound.samples import HEARING_RATE, Samples

BLOCK = HEARING_RATE // 100  # the echo canceller works in steps of 10 ms


@dataclass(frozen=True)
class Capture:
    """Both signals are at HEARING_RATE and equally long: a multiple of BLOCK."""

    microphone: Samples
    reference: Samples  # the mixer's output, never later than its echo; zeros while nothing plays
    narrating: bool  # the reference holds the narrator's voice (`Mixer.narrating`)
    complete: bool = True  # False while the microphone may hold the echo of a sound that the reference lacks
    after_gap: bool = False  # some of the microphone's sound was lost just before this, or within it
    late: float = 0.0  # seconds of newer sound that are already waiting


class Source(Protocol):
    def read(self, timeout: float, eager: bool = True) -> Capture | None:
        """The next capture, or None if none comes within so many seconds.

        Unless somebody is `eager` for it, sound may come in batches: waking for a block costs more than the block does.
        """
