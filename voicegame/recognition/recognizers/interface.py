"""What the listener needs of a recognizer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from voicegame.sound.samples import Samples


@dataclass(frozen=True, eq=False)
class Grammar:
    """What may be said. A recognizer keeps only how often each word follows another, so repeats add weight."""

    likely: list[str]
    seldom: list[str]
    other_talk: list[str]  # for a recognizer that can read only the words that it is given
    names: tuple[str, ...] = ()  # as they are written


@dataclass(frozen=True)
class Reading:
    text: str
    score: float  # a log likelihood: only differences between readings of the same sound mean anything


@dataclass(frozen=True)
class Likelihood:
    heard: float  # the logarithm of a text's chance, given the sound
    prior: float  # and given no sound. A rare name scores low however well it is said


@dataclass(frozen=True)
class FreeReading:
    text: str  # with capitals and stops
    likelihood: Callable[[str], Likelihood]  # of this text, or of any other
    states: Samples  # what the recognizer made of the sound itself, a row for each 24 ms


@dataclass(frozen=True)
class Transcript:
    readings: list[Reading]  # the likeliest first
    free: FreeReading | None = None  # in words of its own, if it can


class Decoder(Protocol):
    """Reads one stretch of sound, once."""

    def feed(self, sound: Samples) -> None: ...
    def transcript(self) -> Transcript: ...


class Recognizer(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def spells(self) -> bool:
        """Whether it goes by a word's letters, and not by its sounds."""

    def knows(self, word: str) -> bool: ...

    def prepare(self, grammar: Grammar) -> None:
        """Do now what would otherwise hold up the first words."""

    def decoder(self, grammar: Grammar) -> Decoder: ...


@dataclass(frozen=True)
class Recognizers:
    main: Recognizer
    second: Recognizer | None = None  # it reads freely, and gives its opinion of the main one's commands

    @property
    def can_learn(self) -> bool:
        """A voice is learned from the states of a free reading."""
        return (self.second or self.main).spells


def transcribe(recognizer: Recognizer, grammar: Grammar, sound: Samples) -> Transcript:
    decoder = recognizer.decoder(grammar)
    decoder.feed(sound)
    return decoder.transcript()
