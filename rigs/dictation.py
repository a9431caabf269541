"""Plain Vosk as the judge of how clearly a voice speaks."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soxr
import vosk

from voicegame.language.english import number
from voicegame.sound.samples import HEARING_RATE, PLAYING_RATE, Samples
from voicegame.themes.loading import SHIPPED, load_theme

HIGHEST_NUMBER = 40
SAME_SOUND = {"to": "two", "too": "two", "for": "four", "won": "one", "spiderman": "spider man"}


def phrases() -> list[str]:
    heroes = [hero for name in SHIPPED for hero in load_theme(name).heroes]
    numbers = [f"{number(value).capitalize()}!" for value in range(HIGHEST_NUMBER + 1)]
    return numbers + [text for hero in heroes for text in (f"{hero.name}!", f"Two {hero.plural}!")]


class Judge:
    """Plain Vosk, with none of the game's help."""

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(folder))

    def hears(self, text: str, samples: Samples | None, among: Sequence[str] = ()) -> bool:
        """Without `among`, it chooses from its whole vocabulary."""
        if samples is None:
            return False
        grammar = [json.dumps([*map(_words, among), "[unk]"])] if among else []
        recognizer = vosk.KaldiRecognizer(self._model, HEARING_RATE, *grammar)
        sound = np.pad(soxr.resample(samples, PLAYING_RATE, HEARING_RATE), HEARING_RATE // 4)
        sound += np.random.RandomState(0).normal(0, 0.001, len(sound))  # it drowns Vosk's own, unseeded dither
        recognizer.AcceptWaveform((sound * 32767).astype("<i2").tobytes())
        heard = " ".join(SAME_SOUND.get(word, word) for word in json.loads(recognizer.FinalResult())["text"].split())
        return heard.replace("'", "") == _words(text).replace("'", "")


def _words(text: str) -> str:
    return " ".join(re.findall("[a-z]+", text.lower())).replace("mans", "man's")  # the only spelling that Vosk has
