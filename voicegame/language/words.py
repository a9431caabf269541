"""Text as a row of plain words."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from voicegame.language.numerals import with_numerals_said
from voicegame.language.templates import Words

NUMBER_WORDS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
_APOSTROPHES = dict.fromkeys(map(ord, "'`\u00b4\u2018\u2019\u02bc"))
_SHORT_WORDS = ("a", "i", "no", "on", "to", "for")  # "not" and "on one" are no stutters
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


@lru_cache(512)  # the parser asks many times about each reading
def words_of(text: str) -> Words:
    """Without case, accents or punctuation. Pictures count as letters, since a hero's name may be one."""
    text = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold().translate(_ACCENTS)
    return tuple("".join(letter if _is_letter(letter) else " " for letter in text).split())


def without_apostrophes(words: Words) -> Words:
    """A wording as `words_of` would give it, with its slots left alone."""
    return tuple(word.replace("'", "") for word in words)


def spoken_words(name: str) -> Words:
    """A name as a recognizer would write it: "Agent 7" is "agent seven"."""
    numbers = {str(number): word for number, word in enumerate(NUMBER_WORDS)}
    return tuple(numbers.get(word, word) for word in words_of(with_numerals_said(name)))


def _is_letter(letter: str) -> bool:
    return letter.isalnum() or unicodedata.category(letter) in ("Mn", "Mc", "So")


def number_in(word: str) -> int | None:
    if word in NUMBER_WORDS:
        return NUMBER_WORDS.index(word)
    return int(word) if word.isdecimal() and len(word) <= 3 else None


def without_stutters(words: Words, is_meant: Callable[[Words], bool] = lambda _: False) -> Words:
    """ "k keep the keep the hulks" becomes "keep the hulks". A run that `is_meant` may stand twice."""
    kept: list[str] = []
    for word in words:
        while kept and _is_false_start(kept[-1], word):
            kept.pop()
        kept.append(word)
        for length in range(1, len(kept) // 2 + 1):
            if kept[-length:] == kept[-2 * length : -length] and not is_meant(tuple(kept[-length:])):
                del kept[-length:]
                break
    return tuple(kept)


def _is_false_start(fragment: str, word: str) -> bool:
    return len(fragment) <= 3 and fragment.isalpha() and word.startswith(fragment) and fragment not in _SHORT_WORDS


class Phrases:
    """A set of short phrases that can be looked for at a place in a sentence."""

    def __init__(self, phrases: Iterable[Words]) -> None:
        self._phrases = set(phrases)
        self._longest = max(map(len, self._phrases), default=0)

    def ends(self, words: Words, start: int) -> list[int]:
        """Where the phrases that begin at `start` end, the longest first."""
        last = min(len(words), start + self._longest)
        return [end for end in range(last, start, -1) if words[start:end] in self._phrases]

    def replaced(self, words: Words, by: Callable[[Words], str]) -> Words:
        """The words with one word in place of each of these phrases, the longest where several begin."""
        result, place = [], 0
        while place < len(words):
            ends = self.ends(words, place)
            result.append(by(words[place : ends[0]]) if ends else words[place])
            place = ends[0] if ends else place + 1
        return tuple(result)

    def reach(self, words: Words, start: int = 0) -> list[int]:
        """Every place that a run of these phrases leads to from `start`, in order; `start` itself is the first."""
        places = {start}
        for place in range(start, len(words)):
            if place in places:
                places.update(self.ends(words, place))
        return sorted(places)
