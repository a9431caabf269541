"""What the listener needs of a recognizer that gives a second opinion."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from voicegame.sound.samples import Samples


@dataclass(frozen=True)
class Reading:
    text: str
    score: float  # a log likelihood: only differences between readings of the same sound mean anything


@dataclass(frozen=True)
class Transcript:
    best: Reading  # in its own words, of all that there are
    score: Callable[[str], float]  # of any other text, on the same scale


class Recognizer(Protocol):
    def transcribe(self, sound: Samples, names: Sequence[str]) -> Transcript:
        """`names` are those that may be in it, as they are written."""

    def prior(self, text: str, names: Sequence[str]) -> float:
        """The score that it gives a text without hearing anything. Rare names score low however well they are said."""
