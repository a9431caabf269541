"""Vosk as it comes: its own settings and end of speech, and a grammar of the wordings with `[unk]`."""

import json
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from voicegame.commands.attention import Verdict
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.names import spoken_names
from voicegame.commands.parser import Parser
from voicegame.commands.wordings import HEROES_SLOT, NAME_SLOT, NUMBER_SLOT, PLAYER_SLOT, wordings
from voicegame.language.words import NUMBER_WORDS, spoken_words
from voicegame.recognition.outcomes import Outcome, Settled
from voicegame.sound.samples import HEARING_RATE, Samples
from voicegame.themes.theme import Theme


class StockListener:
    """Acts on the longest run of words that is a command, as a program that picks out keywords would."""

    @staticmethod
    def load(folder: Path) -> Any:
        return vosk.Model(str(folder))

    def __init__(self, model: Any, theme: Theme) -> None:
        self._model, self._parser = model, Parser(theme)
        self._grammar = json.dumps([*_sentences(theme), "[unk]"])
        self._expect = Expect.CHOICE

    def start_afresh(self) -> None:
        self._recognizer = vosk.KaldiRecognizer(self._model, HEARING_RATE, self._grammar)

    def expect(self, moment: Moment) -> None:
        self._expect = moment.expect

    def feed(self, block: Samples) -> list[Outcome]:
        ended = self._recognizer.AcceptWaveform((block.clip(-1, 1) * 32767).astype(np.int16).tobytes())
        return self._settled(self._recognizer.Result()) if ended else []

    def finish(self) -> list[Outcome]:
        return self._settled(self._recognizer.FinalResult())

    def _settled(self, result: str) -> list[Outcome]:
        words = json.loads(result)["text"].split()
        for length in range(len(words), 0, -1):
            for start in range(len(words) - length + 1):
                if command := self._parser.parse_spoken(" ".join(words[start : start + length]), self._expect):
                    return [Settled(Verdict.ACT, " ".join(words), command)]
        return []


def _sentences(theme: Theme) -> list[str]:
    names = [" ".join(spoken_words(name)) for name, _ in spoken_names(theme)]
    heroes, numbers = cycle([*names, *(f"the {name}" for name in names)]), cycle(NUMBER_WORDS[1:5])
    known = wordings()
    texts = [" ".join(each.words) for each in known.commands if not {NAME_SLOT, PLAYER_SLOT} & set(each.words)] + [
        " ".join(words) for words in known.before
    ]
    texts += [f"{verb}{HEROES_SLOT}" for verb in ("", "keep ", "score ") for _ in names * 2] + ["please"]
    texts += ["roll", "yes", "no", *NUMBER_WORDS[1:5], *names] * 20  # or the many long wordings would drown them
    return [text.replace(HEROES_SLOT, next(heroes)).replace(NUMBER_SLOT, next(numbers)) for text in texts]
