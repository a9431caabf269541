"""Vosk. It decodes while the player speaks, and reads only the words of its grammar."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from voicegame.recognition.recognizers.interface import Decoder, Grammar, Reading, Transcript
from voicegame.recognition.recognizers.vosk_files import open_model
from voicegame.sound.samples import HEARING_RATE, Samples

_MOST_READINGS = 60
# No command has more in one breath. Listing the readings of long, unclear talk can take hundreds of megabytes.
_MOST_WORDS, _MOST_SECONDS = 15, 8.0
_MOST_IDLE, _MOST_USES = 2, 6


class _Stream:
    """`done` is called if it gave its readings: only then is no old word left in Vosk."""

    def __init__(self, recognizer: Any, done: Callable[[], None]) -> None:
        self._recognizer, self._done = recognizer, done
        self._samples = 0
        self._chance = np.random.default_rng(0)

    def feed(self, sound: Samples) -> None:
        self._samples += len(sound)
        dithered = sound * 32767 + self._chance.standard_normal(len(sound))  # the model has never heard exact zeros
        self._recognizer.AcceptWaveform(dithered.clip(-32767, 32767).astype(np.int16).tobytes())

    def transcript(self) -> Transcript:
        so_far = json.loads(self._recognizer.PartialResult())["partial"]
        seconds, words = self._samples / HEARING_RATE, so_far.split()
        if len(words) > _MOST_WORDS or seconds > _MOST_SECONDS:
            return Transcript([Reading(f"{so_far} [unk]", 0)])
        found = json.loads(self._recognizer.FinalResult()).get("alternatives", [])
        self._done()
        return Transcript([Reading(each["text"].strip(), each["confidence"]) for each in found])


class Vosk:
    name, spells = "vosk", False

    def __init__(self, folder: Path) -> None:
        self._model = open_model(folder)
        self._idle: dict[Grammar, tuple[Any, int]] = {}  # a recognizer, and how often it has been used

    def knows(self, word: str) -> bool:
        return word.isascii() and self._model.vosk_model_find_word(word) > 0

    def prepare(self, grammar: Grammar) -> None:
        """Vosk builds its search graph as it goes, so a used recognizer is the faster, and ever larger."""
        if grammar not in self._idle:
            sentences = [*grammar.likely, *grammar.seldom, *grammar.other_talk] or [
                "[unk]"
            ]  # an empty grammar crashes Vosk
            recognizer = vosk.KaldiRecognizer(self._model, HEARING_RATE, json.dumps(sentences))
            recognizer.SetMaxAlternatives(_MOST_READINGS)
            self._keep(grammar, recognizer, 0)

    def decoder(self, grammar: Grammar) -> Decoder:
        self.prepare(grammar)
        recognizer, uses = self._idle.pop(grammar)
        return _Stream(recognizer, lambda: self._keep(grammar, recognizer, uses + 1))

    def _keep(self, grammar: Grammar, recognizer: Any, uses: int) -> None:
        if uses < _MOST_USES:
            self._idle[grammar] = recognizer, uses
        if len(self._idle) > _MOST_IDLE:
            del self._idle[next(iter(self._idle))]
