"""What the recognizer listens for: the parser's wordings with the theme's names in their slots, and everyday talk.

Vosk keeps only how often each word follows another. So a sentence is repeated to make it likelier, and a rare
wording is needed only if it has a new pair of words.
"""

from collections.abc import Iterable, Iterator
from itertools import cycle, pairwise

from voicegame.commands.command import Verb
from voicegame.commands.moment import Expect
from voicegame.commands.wordings import HEROES_SLOT, NUMBER_SLOT, Wording, wordings
from voicegame.recognition.recognizers.vocabulary import NUMBERS, Vocabulary, everyday_words
from voicegame.recognition.recognizers.vosk import Grammar, VoskModel

AWAITED = {
    Expect.ROLL: {Verb.ROLL},
    Expect.CHOICE: {Verb.ROLL, Verb.ROLL_ALL, Verb.KEEP, Verb.SCORE, Verb.KEEP_TEAM, Verb.SCORE_TEAM},
    Expect.YES_NO: {Verb.YES, Verb.NO},
    Expect.NUMBER: {Verb.NUMBER},
    Expect.DICE: {Verb.ROLLED, Verb.SCORE, Verb.SCORE_TEAM},
}


class Grammars:
    def __init__(self, model: VoskModel, vocabulary: Vocabulary) -> None:
        self._model, self._vocabulary = model, vocabulary
        self._names = [*vocabulary.names, *vocabulary.first_names * 2, *vocabulary.plurals * 2] or ["[unk]"]
        self._made: dict[Expect, Grammar] = {}

    def at(self, expect: Expect) -> Grammar:
        if expect not in self._made:
            known = [each for each in wordings().commands if each.only_at in (None, expect) and self._sayable(each)]
            usual = [*self._usual(known, expect), *self._with_names(expect)]
            rare = [*self._rare(known, expect), *self._trimmings()]
            self._made[expect] = Grammar([*usual, *self._childish(usual), *rare, *self._talk()])
        return self._made[expect]

    def _sayable(self, wording: Wording) -> bool:
        return all(word in (HEROES_SLOT, NUMBER_SLOT) or self._model.knows(word) for word in wording.words)

    def _usual(self, known: list[Wording], expect: Expect) -> Iterator[str]:
        for wording in known:
            if wording.usual and HEROES_SLOT not in wording.words:
                copies = 5 if wording.command.verb not in AWAITED[expect] else 20 if expect is Expect.CHOICE else 100
                yield from _numbered(" ".join(wording.words)) * copies

    def _with_names(self, expect: Expect) -> Iterator[str]:
        for name in self._names if expect is Expect.CHOICE else self._vocabulary.names:
            yield from (name, f"keep {name}", f"keep the {name}", f"score {name}")
            if expect is Expect.CHOICE:
                yield from (name, f"score the {name}", f"my {name} please", f"{name} and {name}")
        if expect is Expect.CHOICE:
            yield from self._vocabulary.first_names * 40

    def _rare(self, known: list[Wording], expect: Expect) -> Iterator[str]:
        names = cycle(self._vocabulary.names or self._names)
        for wording in _with_new_pairs(each for each in known if not each.usual or HEROES_SLOT in each.words):
            awaited = wording.command.verb in AWAITED[expect] and len(wording.words) < 3
            for opener in ("the ", "", "the ")[: 3 if awaited else 1]:
                yield from _numbered(" ".join(wording.words).replace(HEROES_SLOT, opener + next(names)))

    def _trimmings(self) -> Iterator[str]:
        known, names = wordings(), cycle(self._names)
        for words in known.before:
            yield from (" ".join((*words, verb)) for verb in ("roll", f"keep {next(names)}", f"score {next(names)}"))
        for words in (*known.before_hero, *known.between_heroes):
            yield " ".join(("keep", *words, next(names)))
        for words in (*known.after, *known.after_hero, *known.corrections):
            yield " ".join((next(names), *words))
        for name in self._vocabulary.names:
            yield from (f"{name} and the {next(names)}", f"{name} no the {next(names)}", f"roll the {name} again")
            yield f"keep two {name}"
        for number in NUMBERS:
            yield from (f"keep {number} {next(names)}", f"roll {number} {next(names)}")
        yield from ["um", "um", "uh"] * 25 + ["roll please", "yes please", "no thanks", "no thank you", "roll roll"] * 3

    def _childish(self, sentences: list[str]) -> Iterator[str]:
        """Every fourth sentence again, as a small child may say it."""
        ways: dict[str, list[str]] = {}
        for stand_in, word in self._vocabulary.stand_ins.items():
            ways.setdefault(word, []).append(stand_in)
        turns = {word: cycle(stand_ins) for word, stand_ins in ways.items()}
        for sentence in sorted(sentences)[::4]:
            if any(word in turns for word in sentence.split()):
                yield " ".join(next(turns[word]) if word in turns else word for word in sentence.split())
        yield from self._vocabulary.stand_ins

    def _talk(self) -> Iterator[str]:
        yield from [*sorted(everyday_words()), *["[unk]"] * 10] * 2
        for words in wordings().negations:
            yield from (" ".join((*words, verb)) for verb in ("roll", "keep", "score", "throw", "want") * 2)
        names = cycle(self._names)
        for words in wordings().near_misses * 3:
            yield " ".join(words).replace(HEROES_SLOT, next(names))
        for name in self._vocabulary.names:
            yield from (f"{name} is", f"not {name}", f"like {name}")


def _numbered(text: str) -> list[str]:
    return [text.replace(NUMBER_SLOT, number) for number in NUMBERS] if NUMBER_SLOT in text else [text]


def _with_new_pairs(known: Iterable[Wording]) -> Iterator[Wording]:
    seen: set[tuple[str, str]] = set()
    for wording in known:
        pairs = set(pairwise(("", *wording.words, "")))
        if not pairs <= seen:
            seen |= pairs
            yield wording
