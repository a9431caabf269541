"""A beam search that lets the model write only what a grammar allows, in any case and with any stops."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from voicegame.recognition.recognizers.moonshine.pieces import END, Pieces
from voicegame.sound.samples import Samples

_USAGE = 1.0  # the weight of how often a grammar has the words, beside how they sound
_COVERING = 0.7  # for each letter, up to as many as were freely read: the model is too ready to stop early
_BEAM, _CONSIDERED, _FOUND = 6, 24, 4
_WITHIN = 9.0  # of the best whole reading
_FRESH_START, _FRESH_WORDS = 0.02, 20  # a sentence may be said again, or corrected
_SAID_TWICE = 0.01  # a word, in a stutter or by two voices
_EDGE = ""  # the word before a sentence, and after it


@dataclass(frozen=True)
class BeamPath:
    words: tuple[str, ...] = ()
    letters: str = ""  # of the next word, so far
    stops: int = 0  # silent pieces since the last letter
    heard: float = 0.0  # the model's own part of the score
    score: float = 0.0
    uncovered: int = 0  # letters


@dataclass(frozen=True)
class _Steps:
    tokens: NDArray[np.int64]
    usage: Samples
    letters: list[str]  # of the word in progress after each
    new_word: list[bool]
    added: NDArray[np.int64]  # letters


class WordPairs:
    """Which pieces may come next, by which word follows which in the sentences."""

    def __init__(self, sentences: list[str], pieces: Pieces) -> None:
        self._pieces = pieces
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        self._spelled = {_EDGE: _EDGE}
        for sentence, times in Counter(sentences).items():
            if all(word.replace("'", "").isalpha() for word in sentence.split()):
                self._spelled |= {word.replace("'", ""): word for word in sentence.split()}
                for before, word in pairwise((_EDGE, *sentence.replace("'", "").split(), _EDGE)):
                    self._counts[before][word] += times
        self._next = lru_cache(256)(self._next_words)
        self.steps = lru_cache(1024)(self._steps)

    def text(self, words: tuple[str, ...]) -> str:
        return " ".join(self._spelled[word] for word in words)

    def _next_words(self, before: str) -> dict[str, float]:
        counts, firsts = self._counts[before], self._counts[_EDGE]
        total = counts.total()
        chances = {word: count / total for word, count in counts.items()}
        if fresh := _FRESH_START * chances.get(_EDGE, 0):
            for word, count in firsts.most_common(_FRESH_WORDS):
                chances[word] = chances.get(word, 0) + fresh * count / firsts.total()
        if before and before not in chances:
            chances[before] = _SAID_TWICE
        return chances

    def _steps(self, before: str, letters: str) -> _Steps:
        """The usage of a word is paid a little at each of its pieces, as the choice narrows."""
        words = {word: chance for word, chance in self._next(before).items() if word and word.startswith(letters)}
        so_far = sum(words.values()) if letters else 1.0
        found = [(token, 1.0, letters, False) for token in self._pieces.silent]
        for start, chance in _beginnings(words, len(letters)).items():
            tokens = self._pieces.spelling(start[len(letters) :], begins_a_word=not letters)
            found += [(token, chance / so_far, start, False) for token in tokens]
        if whole := words.get(letters, 0) / so_far:
            following = self._next(letters)
            found += [(END, whole * following[_EDGE], _EDGE, True)] if _EDGE in following else []
            for start, chance in _beginnings(following, 0).items():
                found += [(token, whole * chance, start, True) for token in self._pieces.spelling(start, True)]
        tokens, chances, starts, new_words = map(list, zip(*found, strict=True))
        added = np.array(
            [len(start) - (0 if new else len(letters)) for start, new in zip(starts, new_words, strict=True)]
        )
        return _Steps(np.array(tokens), np.log(np.array(chances, np.float32)), starts, new_words, added)


def _beginnings(words: dict[str, float], longer_than: int) -> dict[str, float]:
    chances: dict[str, float] = defaultdict(float)
    for word, chance in words.items():
        for end in range(longer_than + 1, len(word) + 1):
            chances[word[:end]] += chance
    return chances


class Beam:
    """`letters` is about how many the sound holds. A path that has them all scores as if it had never lacked any."""

    def __init__(self, pairs: WordPairs, letters: int, least: float) -> None:
        self._pairs, self._least, self.begun = pairs, least, False
        self.paths = [BeamPath(score=-_COVERING * letters, uncovered=letters)]
        self._finished: dict[tuple[str, ...], BeamPath] = {}

    def found(self) -> dict[str, BeamPath]:
        best = sorted(self._finished.values(), key=lambda each: -each.score)[:_FOUND]
        return {self._pairs.text(each.words): each for each in best}

    def advance(self, chances: Samples) -> list[tuple[int, int]]:
        """From each path's chances of every piece. For each new path, gives the old one's place and its piece."""
        options, self.begun = [], True
        for place, path in enumerate(self.paths):
            steps = self._pairs.steps(path.words[-1] if path.words else _EDGE, path.letters)
            heard = np.log(chances[place, steps.tokens] + 1e-14)
            gains = heard + _USAGE * steps.usage + _COVERING * np.minimum(steps.added, path.uncovered)
            for at in np.flatnonzero(steps.tokens == END).tolist():
                _add(self._finished, _extended(path, steps, at, heard[at], gains[at]))
            best = np.argsort(-gains)[:_BEAM]
            options += [(-path.score - gains[at], place, int(at), steps, heard[at], gains[at]) for at in best]
        paths: dict[tuple[str, ...], BeamPath] = {}
        origins: dict[tuple[str, ...], tuple[int, int]] = {}
        least = max([self._least, *(each.score - _WITHIN for each in self._finished.values())])
        for _, place, at, steps, heard, gain in sorted(options)[:_CONSIDERED]:
            path, token = _extended(self.paths[place], steps, at, heard, gain), int(steps.tokens[at])
            hopeful = path.score + _COVERING * path.uncovered > least
            if hopeful and token != END and path.stops <= (2 if path.letters else 1):
                origins.setdefault(_add(paths, path), (place, token))
        self.paths = list(paths.values())[:_BEAM]
        return list(origins.values())[:_BEAM]


def advance_together(beams: list[Beam], chances: Samples) -> list[tuple[int, int]]:
    """As `Beam.advance`, for the paths of one beam after another. At the start they share the one row."""
    chosen, first = list[tuple[int, int]](), 0
    for beam in beams:
        rows = len(beam.paths) if beam.begun else 0
        chosen += [(first + place, token) for place, token in beam.advance(chances[first:])]
        first += rows
    return chosen


def _extended(path: BeamPath, steps: _Steps, at: int, heard: float, gain: float) -> BeamPath:
    added, new_word = int(steps.added[at]), steps.new_word[at]
    return BeamPath(
        (*path.words, path.letters) if new_word else path.words,
        steps.letters[at],
        0 if added or new_word else path.stops + 1,
        path.heard + float(heard),
        path.score + float(gain),
        max(0, path.uncovered - added),
    )


def _add(paths: dict[tuple[str, ...], BeamPath], path: BeamPath) -> tuple[str, ...]:
    """The same words in other pieces are one path."""
    key = (*path.words, path.letters, "." * path.stops)
    if same := paths.get(key):
        heard = float(np.logaddexp(same.heard, path.heard))
        path = replace(same, heard=heard, score=same.score + heard - same.heard)
    paths[key] = path
    return key
