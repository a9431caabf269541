"""The parts of words that the model reads and writes."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from voicegame.language.words import NUMBER_WORDS

START, END, _FIRST_PIECE = 1, 2, 259
_SPACE = "\u2581".encode()
_STOPS = (".", "!", "?", ",", "...")
_SILENT = (*_STOPS, "-", "'", "\u2581", '\u2581"', '"', '."')


class Pieces:
    """The lower a piece's number, the sooner it is joined."""

    def __init__(self, file: Path) -> None:
        data, place = file.read_bytes(), 0
        self._pieces: list[bytes] = []
        while place < len(data):
            self._pieces.append(data[place + 1 : place + 1 + data[place]])
            place += 1 + data[place]
        self._numbers = {piece: number for number, piece in enumerate(self._pieces) if number >= _FIRST_PIECE}
        self.stops = [self._numbers[stop.encode()] for stop in _STOPS]
        self.silent = [self._numbers[sign.encode()] for sign in _SILENT]  # they stand for no sound

    def text(self, tokens: Sequence[int]) -> str:
        return b"".join(self._pieces[each] for each in tokens).replace(_SPACE, b" ").decode(errors="ignore").strip()

    def tokens(self, text: str) -> list[int]:
        return [token for word in text.split() for token in self._word(word)]

    def in_any_case(self, token: int) -> list[int]:
        piece = self._pieces[token]
        cases = dict.fromkeys((piece, piece.lower(), piece.title()))
        return [self._numbers[each] for each in cases if each in self._numbers] or [token]

    def spelling(self, letters: str, begins_a_word: bool) -> list[int]:
        """The pieces that are these letters. A word may begin without a space, as in "Spiderman"."""
        plain = letters.encode()
        ways = dict.fromkeys((plain, plain.title(), *self._digits.get(letters, ()) * begins_a_word))
        spaced = [*ways, *(_SPACE + way for way in ways if begins_a_word)]
        return [self._numbers[each] for each in spaced if each in self._numbers]

    @cached_property
    def _digits(self) -> dict[str, tuple[bytes]]:
        return {word: (str(number).encode(),) for number, word in enumerate(NUMBER_WORDS)}

    def _word(self, word: str) -> list[int]:
        parts = [_SPACE, *(letter.encode() for letter in word if letter.encode() in self._numbers)]
        while joins := [
            (self._numbers[a + b], at) for at, (a, b) in enumerate(pairwise(parts)) if a + b in self._numbers
        ]:
            at = min(joins)[1]
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [self._numbers[part] for part in parts]


def as_written(text: str, names: Sequence[str]) -> str:
    """As the model would write it, with capitals."""
    capitals = {word.lower(): word for name in ("I", *names) for word in re.findall(r"\w+", name)}
    written = re.sub(r"\w+", lambda word: capitals.get(word[0], word[0]), text)
    return written[:1].upper() + written[1:]
