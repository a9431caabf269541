"""Vosk, behind one small class."""

import difflib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from voicegame.language.pronouncing import dictionary
from voicegame.language.words import spoken_words
from voicegame.problem import Problem
from voicegame.recognition.recognizers.interface import Reading
from voicegame.recognition.recognizers.vosk_files import open_model
from voicegame.sound.samples import HEARING_RATE, Samples
from voicegame.themes.theme import Theme

_MOST_READINGS = 60
# No command has more in one breath. Listing the readings of long, unclear talk can take hundreds of megabytes.
_MOST_WORDS, _MOST_SECONDS = 15, 8.0
_MOST_IDLE, _MOST_USES = 2, 6


class Grammar:
    """Sentences for Vosk, which makes of them a model of which word follows which. Repeats add weight."""

    def __init__(self, sentences: list[str]) -> None:
        if not sentences:
            raise ValueError("an empty grammar crashes Vosk")
        self.sentences = sentences
        self.json = json.dumps(sentences)


class Decoder:
    """Reads one segment, once. `done` is called if it gave its readings: only then is no old word left in Vosk."""

    def __init__(self, recognizer: Any, done: Callable[[], None]) -> None:
        self._recognizer, self._done = recognizer, done
        self._samples = 0
        self._chance = np.random.default_rng(0)

    def feed(self, sound: Samples) -> None:
        self._samples += len(sound)
        dithered = sound * 32767 + self._chance.standard_normal(len(sound))  # the model has never heard exact zeros
        self._recognizer.AcceptWaveform(dithered.clip(-32767, 32767).astype(np.int16).tobytes())

    def readings(self) -> list[Reading]:
        """The likeliest readings, best first."""
        so_far = json.loads(self._recognizer.PartialResult())["partial"]
        seconds, words = self._samples / HEARING_RATE, so_far.split()
        if len(words) > _MOST_WORDS or seconds > _MOST_SECONDS:
            return [Reading(f"{so_far} [unk]", 0)]
        found = json.loads(self._recognizer.FinalResult()).get("alternatives", [])
        self._done()
        return [Reading(each["text"].strip(), each["confidence"]) for each in found]


class VoskModel:
    def __init__(self, vosk_model: Any) -> None:
        self._model = vosk_model
        self._idle: dict[Grammar, tuple[Any, int]] = {}  # a recognizer, and how often it has been used

    def knows(self, word: str) -> bool:
        return word.isascii() and self._model.vosk_model_find_word(word) > 0

    def prepare(self, grammar: Grammar) -> None:
        """Vosk builds its search graph as it goes, so a used recognizer is the faster, and ever larger."""
        if grammar not in self._idle:
            recognizer = vosk.KaldiRecognizer(self._model, HEARING_RATE, grammar.json)
            recognizer.SetMaxAlternatives(_MOST_READINGS)
            self._keep(grammar, recognizer, 0)

    def decoder(self, grammar: Grammar) -> Decoder:
        self.prepare(grammar)
        recognizer, uses = self._idle.pop(grammar)
        return Decoder(recognizer, lambda: self._keep(grammar, recognizer, uses + 1))

    def _keep(self, grammar: Grammar, recognizer: Any, uses: int) -> None:
        if uses < _MOST_USES:
            self._idle[grammar] = recognizer, uses
        if len(self._idle) > _MOST_IDLE:
            del self._idle[next(iter(self._idle))]


def load_model(folder: Path) -> VoskModel:
    return VoskModel(open_model(folder))


def check_names(model: VoskModel, theme: Theme) -> None:
    for hero in theme.heroes:
        words = spoken_words(hero.name)
        unknown = next((word for word in words if not model.knows(word)), None if words else hero.name)
        if unknown is not None:
            near = _near_names(model, unknown)
            remedy = f"Try {', '.join(near)}, or another name" if near else "Try a common English name or word"
            raise Problem(f"The game can't hear the name {hero.name!r}: it doesn't know {unknown!r}. {remedy}.")


def _near_names(model: VoskModel, word: str) -> list[str]:
    alike = [each for each in dictionary().words() if each[0] == word[:1] and each.isalpha() and model.knows(each)]
    return [each.capitalize() for each in difflib.get_close_matches(word[:40], alike, n=4)]
