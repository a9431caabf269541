"""What the recognizer listens for: the parser's wordings, with the theme's names in their slots."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path

from voicegame.hearing.recognizer import Grammar, Model
from voicegame.hearing.sound_alikes import sound_alikes
from voicegame.phrases.command import Expect, Verb
from voicegame.phrases.names import spoken_names
from voicegame.phrases.wordings import HEROES_SLOT, NUMBER_SLOT, Wording, wordings
from voicegame.phrases.words import NUMBER_WORDS, spoken_words
from voicegame.themes.theme import Theme

_AWAITED = {
    Expect.ROLL: {Verb.ROLL},
    Expect.CHOICE: {Verb.ROLL, Verb.ROLL_ALL, Verb.KEEP, Verb.SCORE, Verb.KEEP_TEAM, Verb.SCORE_TEAM},
    Expect.YES_NO: {Verb.YES, Verb.NO},
    Expect.NUMBER: {Verb.NUMBER},
}
_MOVES = {*_AWAITED[Expect.CHOICE], Verb.REROLL}
_NUMBERS = NUMBER_WORDS[1:6]


@cache
def everyday_words() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("everyday_words.txt").read_text(encoding="utf-8").split())


class Grammars:
    def __init__(self, model: Model, theme: Theme) -> None:
        self._model = model
        self._names = list(dict.fromkeys(filter(None, (self._sayable(name) for name, _ in spoken_names(theme)))))
        self._made: dict[Expect, tuple[Grammar, Grammar]] = {}
        own = {word for sentence in self._sentences(Expect.CHOICE) for word in sentence.split()}
        own |= {word for wording in wordings().commands for word in wording.words}
        chief = {
            word for each in wordings().commands if each.usual or each.command.verb in _MOVES for word in each.words
        }
        chief = (chief | {word for name in self._names for word in name.split()} | set(_NUMBERS)) & own
        self._stand_ins = sound_alikes(sorted(chief), lambda word: word not in own and model.knows(word))

    def at(self, expect: Expect) -> tuple[Grammar, Grammar]:
        """One grammar of commands alone, and one that also has everyday talk."""
        if expect not in self._made:
            sentences = list(self._sentences(expect))
            commands = sentences + list(self._childish(sentences))
            refusals = [
                " ".join((*words, verb)) for words in wordings().negations for verb in ("roll", "keep", "score")
            ]
            talk = sorted(everyday_words()) * 2 + refusals * 3 + ["[unk]"] * 20
            self._made[expect] = Grammar(commands), Grammar(sentences + talk)
        return self._made[expect]

    def meant(self, text: str) -> str:
        """The text with each sound-alike put back to the word that it stands for."""
        return " ".join(self._stand_ins.get(word, word) for word in text.split())

    def _sayable(self, name: str) -> str | None:
        words = list(spoken_words(name))
        if words and not self._model.knows(words[-1]) and words[-1].endswith("s"):
            words[-1] = words[-1][:-1] + "'s"  # "Lucy's" is known where "Lucys" is not
        return " ".join(words) if all(map(self._model.knows, words)) else None

    def _sentences(self, expect: Expect) -> Iterator[str]:
        known = wordings()
        names = cycle(self._names or ["[unk]"])
        for wording in known.commands:
            if wording.only_at in (None, expect):
                yield from self._filled(wording, expect, names)
        for name in self._names:
            yield from [name] * (6 if expect is Expect.CHOICE else 1)
            yield from (f"{name} and the {next(names)}", f"{name} and {next(names)}", f"{name} no the {next(names)}")
            yield f"{name} please"
        for words in known.before:
            yield from (" ".join((*words, verb)) for verb in ("roll", "keep the", "score"))
        for words in (*known.before_hero, *known.between_heroes):
            yield " ".join(("keep", *words, next(names)))
        for words in (*known.after, *known.after_hero, *known.corrections):
            yield " ".join((next(names), *words))
        for number in _NUMBERS:
            yield from (f"keep {number} {next(names)}", f"roll {number} {next(names)}")
        yield from ["um", "uh"] * 10 + ["roll please", "yes please", "no thanks"] * 3

    def _filled(self, wording: Wording, expect: Expect, names: Iterator[str]) -> Iterator[str]:
        text = " ".join(wording.words)
        if not all(word.startswith("{") or self._model.knows(word) for word in wording.words):
            return
        awaited = wording.command.verb in _AWAITED[expect]
        if wording.usual and HEROES_SLOT in text:
            fillings = [f"{opener}{name}" for name in self._names for opener in ("", "", "the ", "the ", "my ")]
            texts = [text.replace(HEROES_SLOT, filling) for filling in fillings[:: 1 if awaited else 7]]
        else:
            copies = (40 if awaited else 4) if wording.usual else 2 if awaited and len(wording.words) < 4 else 1
            texts = [text.replace(HEROES_SLOT, f"{'the ' * (copy % 2)}{next(names)}") for copy in range(copies)]
        for each in texts:
            yield from (each.replace(NUMBER_SLOT, number) for number in (_NUMBERS if NUMBER_SLOT in each else [""]))

    def _childish(self, sentences: list[str]) -> Iterator[str]:
        """Every third sentence again, as a small child may say it."""
        ways: dict[str, list[str]] = {}
        for stand_in, word in self._stand_ins.items():
            ways.setdefault(word, []).append(stand_in)
        turns = {word: cycle([*stand_ins, word]) for word, stand_ins in ways.items()}
        for sentence in sentences[::3]:
            yield " ".join(next(turns[word]) if word in turns else word for word in sentence.split())
