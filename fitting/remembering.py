"""Recognizers that remember what they made of each sound, so that a recording can be played to the listener again."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from voicegame.recognition.recognizers.interface import (
    Decoder,
    FreeReading,
    Grammar,
    Likelihood,
    Reading,
    Recognizer,
    Transcript,
    transcribe,
)
from voicegame.sound.samples import Samples


@dataclass
class Remembered:
    readings: list[Reading]
    free: str | None
    likelihoods: dict[str, Likelihood] = field(default_factory=dict)


Memory = dict[tuple[str, bytes], Remembered]  # by recognizer and sound. It holds for one grammar


class Remembering:
    """The states of a free reading are too large to keep, and are left out."""

    def __init__(self, recognizer: Recognizer, memory: Memory) -> None:
        self._recognizer, self._memory = recognizer, memory
        self.name, self.spells, self.knows = recognizer.name, recognizer.spells, recognizer.knows

    def prepare(self, grammar: Grammar) -> None:
        pass

    def decoder(self, grammar: Grammar) -> Decoder:
        return _Gathering(lambda sound: self._transcript(sound, grammar))

    def _transcript(self, sound: Samples, grammar: Grammar) -> Transcript:
        real = cache(lambda: transcribe(self._recognizer, grammar, sound))
        key = self.name, hashlib.sha256(sound.tobytes()).digest()
        if key not in self._memory:
            free = real().free
            self._memory[key] = Remembered(real().readings, free.text if free else None)
        known = self._memory[key]

        def likelihood(text: str) -> Likelihood:
            if text not in known.likelihoods and (free := real().free):
                known.likelihoods[text] = free.likelihood(text)
            return known.likelihoods[text]

        no_states = np.zeros((0, 0), np.float32)
        return Transcript(
            known.readings, None if known.free is None else FreeReading(known.free, likelihood, no_states)
        )


class _Gathering:
    def __init__(self, transcript: Callable[[Samples], Transcript]) -> None:
        self._transcript = transcript
        self._parts: list[Samples] = []

    def feed(self, sound: Samples) -> None:
        self._parts.append(sound)

    def transcript(self) -> Transcript:
        return self._transcript(np.concatenate(self._parts))
