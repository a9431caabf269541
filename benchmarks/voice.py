"""How clearly, how fast and at what cost each voice speaks. The narration cache starts empty."""

import json
import os
import re
import shutil
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soxr
import vosk

from voicegame.downloads.models import recognizer_folder, voice_file
from voicegame.language.english import number
from voicegame.sound.samples import HEARING_RATE, PLAYING_RATE, Samples
from voicegame.synthesis.speech import Speech, VoiceChoice
from voicegame.themes.loading import SHIPPED, load_theme

HIGHEST_NUMBER = 40
SAME_SOUND = {"to": "two", "too": "two", "for": "four", "won": "one", "spiderman": "spider man"}
NARRATION = (
    "Two Storms, a Hulk, a Wolverine, and Spider-Man!",
    "Spider-Man is wild, so that's three Storms, or two Hulks.",
    "Keep Hulk, or keep Storm?",
    "Blue is on four, so Captain America is worth three.",
    "Red, your turn!",
)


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


def measure(choice: VoiceChoice, judge: Judge) -> None:
    launched = time.perf_counter()
    speech = Speech(choice, print)
    speech.render("Hello, heroes!")
    ready = time.perf_counter()
    spoken = sum(len(samples) for samples in map(speech.render, NARRATION) if samples is not None) / PLAYING_RATE
    rendered = time.perf_counter()
    texts = phrases()
    told_apart = sum(judge.hears(text, speech.render(text), texts) for text in texts)
    misheard = [text for text in texts if not judge.hears(text, speech.render(text))]
    closing = time.perf_counter()
    speech.close()
    print(f"{choice}: first line after {ready - launched:.2f} s, closed in {time.perf_counter() - closing:.2f} s")
    print(f"  {spoken / len(' '.join(NARRATION).split()):.2f} s a word")
    print(f"  {(rendered - ready) / spoken:.2f} s to render a second of speech")
    print(f"  told from the other phrases: {told_apart} of {len(texts)}")
    print(f"  right with the whole vocabulary: {len(texts) - len(misheard)} of {len(texts)}; not {' '.join(misheard)}")


def main() -> None:
    judge, voice = Judge(recognizer_folder(None)), voice_file().parent
    with tempfile.TemporaryDirectory() as cache:
        shutil.copytree(voice, Path(cache, "models", voice.name))
        os.environ["VOICEGAME_CACHE"] = cache
        measure("natural", judge)
        measure("system", judge)


if __name__ == "__main__":
    main()
