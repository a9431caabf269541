"""What the recognizer listens for: the parser's wordings with the theme's names in their slots, and everyday talk.

A recognizer keeps only how often each word follows another. So a sentence is repeated to make it likelier, and a rare
wording is needed only if it has a new pair of words.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import combinations, cycle, pairwise, product

from voicegame.commands.command import REFERENCES, Verb
from voicegame.commands.expectations import AWAITED
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.traits import Mark
from voicegame.commands.wordings import HEROES_SLOT, NAME_SLOT, NUMBER_SLOT, PLAYER_SLOT, Wording, wordings
from voicegame.language import english
from voicegame.language import listening_for as usually
from voicegame.language.calls import call_words
from voicegame.language.everyday import everyday_words
from voicegame.language.first_names import first_names
from voicegame.language.mishearings import UNKNOWN
from voicegame.language.wordings import wording_tables
from voicegame.recognition.expecting.vocabulary import NUMBERS, Vocabulary
from voicegame.recognition.recognizers.interface import Grammar

_SLOTS = (HEROES_SLOT, NUMBER_SLOT, PLAYER_SLOT, NAME_SLOT)


class Grammars:
    def __init__(self, vocabulary: Vocabulary, only_likely: bool = False) -> None:
        self._vocabulary, self._only_likely = vocabulary, only_likely
        self._names = [*vocabulary.names, *vocabulary.first_names * 2, *vocabulary.plurals * 2] or [UNKNOWN]
        self._made = lru_cache(8)(self._make)

    def at(self, moment: Moment) -> Grammar:
        asked_for = moment.names if moment.takes_name or moment.takes_number or moment.expect is Expect.NUMBER else ()
        seats = moment.seats + moment.colours
        return self._made(moment.expect, moment.real_dice, seats, asked_for, moment.takes_name, moment.counting)

    def _make(
        self,
        expect: Expect,
        real_dice: bool,
        seats: tuple[str, ...],
        people: tuple[str, ...],
        any_name: bool,
        counting: tuple[int, ...],
    ) -> Grammar:
        known = [each for each in self._sayable if each.only_at in (None, expect)]
        awaited = [each for each in known if each.command.verb in AWAITED[expect]]
        calls = list(self._calls()) * (3 if expect is Expect.DICE else real_dice and expect is Expect.CHOICE)
        likely = [*self._usual(awaited, expect), *self._with_names(expect), *calls, *_counts(counting)]
        if self._only_likely:
            likely = list(map(self._vocabulary.as_heard, [*likely, *self._childish(likely)]))
            return Grammar(likely, [], [], self._vocabulary.written)
        usual = list(self._usual([each for each in known if each.command.verb not in AWAITED[expect]], expect))
        rare = [*self._rare(known, expect), *self._trimmings(), *self._vocabulary.stand_ins]
        naming = [*self._with_players(known, seats), *self._with_people(known, people, any_name)]
        parts = [*likely, *self._childish(likely)], [*usual, *self._childish(usual), *rare, *naming], self._talk()
        likely, seldom, talk = (list(map(self._vocabulary.as_heard, each)) for each in parts)
        return Grammar(likely, seldom, talk, self._vocabulary.written)

    @cached_property
    def _sayable(self) -> list[Wording]:
        words = {word for each in wordings().commands for word in each.words}
        known = {word for word in words if word in _SLOTS or self._vocabulary.sayable(self._vocabulary.as_heard(word))}
        return [each for each in wordings().commands if known.issuperset(each.words)]

    def _usual(self, known: list[Wording], expect: Expect) -> Iterator[str]:
        for wording in known:
            if wording.usual and not {HEROES_SLOT, PLAYER_SLOT, NAME_SLOT} & set(wording.words):
                verb = wording.command.verb
                if verb in AWAITED[expect]:
                    copies = 20 if expect in (Expect.CHOICE, Expect.DICE) else 100
                else:
                    often = Mark.OFTEN_ASKED in verb.marks or verb in REFERENCES
                    copies = 1 if NUMBER_SLOT in wording.words else 6 if often else 3
                yield from _numbered(" ".join(wording.words)) * copies

    def _with_names(self, expect: Expect) -> Iterator[str]:
        choosing = expect is Expect.CHOICE
        for name in self._names if choosing else self._vocabulary.names:
            yield from (each.format(name) for each in usually.ANY_TIME + usually.AT_A_CHOICE * choosing)
        if choosing:
            yield from self._vocabulary.first_names * 40
            yield from (each.format(name) for name in self._vocabulary.plurals * 2 for each in usually.CONTINUATIONS)
            yield from (each.format(look) for look in self._vocabulary.looks for each in usually.ANY_TIME)

    def _calls(self) -> Iterator[str]:
        vocabulary, numbers = self._vocabulary, cycle((*NUMBERS[1:], *NUMBERS[1:3], NUMBERS[1]))
        singles = [*vocabulary.first_names * 2, *vocabulary.names]
        for one, several in zip(singles, cycle(vocabulary.plurals or self._names)):
            yield from (each.format(one, several, n=next(numbers)) for each in usually.CALLS)
        for one, several in zip(vocabulary.first_names, cycle(vocabulary.plurals or self._names)):
            yield from (each.format(one, several, n=next(numbers)) for each in usually.SELDOM_IN_CALLS)
        yield from map(" ".join, product(vocabulary.first_names * 2, vocabulary.first_names))
        names = cycle(self._names)
        for words in (words for listed in call_words().values() for words in listed):
            if all(map(self._vocabulary.knows, words)):
                yield " ".join((*words, next(names)))

    def _rare(self, known: list[Wording], expect: Expect) -> Iterator[str]:
        names = cycle(self._vocabulary.names or self._names)
        plain = (each for each in known if PLAYER_SLOT not in each.words and NAME_SLOT not in each.words)
        for wording in _with_new_pairs(each for each in plain if not each.usual or HEROES_SLOT in each.words):
            awaited = wording.command.verb in AWAITED[expect] and len(wording.words) < 3
            for article in usually.ARTICLES[: 3 if awaited else 2 if HEROES_SLOT in wording.words else 1]:
                yield from _numbered(" ".join(wording.words).replace(HEROES_SLOT, article + next(names)))

    def _with_players(self, known: list[Wording], seats: tuple[str, ...]) -> Iterator[str]:
        players = self._vocabulary.all_sayable([*seats, *wording_tables()["players"]["colours"]])
        turns = cycle(players)
        for wording in _with_new_pairs(each for each in known if PLAYER_SLOT in each.words):
            owns = any(first == PLAYER_SLOT and second in usually.OWNED for first, second in pairwise(wording.words))
            for player in players if wording.usual or owns else [next(turns)]:
                said = (owns and self._vocabulary.sayable(f"{player}'s")) or player
                text = " ".join(wording.words).replace(PLAYER_SLOT, said).replace(NAME_SLOT, UNKNOWN)
                yield _numbered(text.replace(HEROES_SLOT, self._names[0]))[0]

    def _with_people(self, known: list[Wording], people: tuple[str, ...], any_name: bool) -> Iterator[str]:
        """A name that is not listed is left to the second recognizer, which can spell any."""
        remembered = self._vocabulary.all_sayable(people)
        common = self._vocabulary.all_sayable(sorted(first_names())) if any_name else []
        names = cycle(remembered or common or [UNKNOWN])
        for wording in known:
            asked = remembered or common or wording.command.verb is Verb.NAME
            if asked and NAME_SLOT in wording.words and PLAYER_SLOT not in wording.words:
                for name in (*remembered, *common, UNKNOWN) if wording.usual else [next(names)]:
                    words = (name if word == NAME_SLOT else word for word in wording.words)
                    yield _numbered(" ".join(words))[0]
        yield from [*remembered * 60, *common * 3]
        yield from (usually.TWO_PEOPLE.format(*pair) for pair in product(remembered * 2, remembered))
        yield from (usually.TWO_PEOPLE.format(*pair) for pair in pairwise(common))

    def _trimmings(self) -> Iterator[str]:
        known, names = wordings(), cycle(self._names)
        for words in known.before:
            yield from (" ".join((*words, each.format(next(names)))) for each in usually.AFTER_AN_OPENER)
        for words in (*known.before_hero, *known.between_heroes):
            yield usually.AFTER_KEEP.format(" ".join(words), next(names))
        for words in (*known.after, *known.after_hero, *known.corrections):
            yield " ".join((next(names), *words))
        for name in self._vocabulary.names:
            yield from (each.format(name, next(names)) for each in usually.SELDOM)
        for number in NUMBERS:
            yield from (each.format(next(names), n=number) for each in usually.COUNTED)
        yield from usually.FILLERS

    def _childish(self, sentences: list[str]) -> Iterator[str]:
        """Every fourth sentence again, as a small child may say it."""
        ways: dict[str, list[str]] = {}
        for stand_in, word in self._vocabulary.stand_ins.items():
            ways.setdefault(word, []).append(stand_in)
        turns = {word: cycle(stand_ins) for word, stand_ins in ways.items()}
        for sentence in sorted(sentences)[::4]:
            if any(word in turns for word in sentence.split()):
                yield " ".join(next(turns[word]) if word in turns else word for word in sentence.split())

    def _talk(self) -> Iterator[str]:
        yield from [*sorted(everyday_words()), *[UNKNOWN] * 10] * 2
        for words in wordings().negations:
            yield from (" ".join((*words, verb)) for verb in usually.NEGATED * 2)
        names = cycle(self._names)
        for words in wordings().near_misses * 3:
            yield " ".join(words).replace(HEROES_SLOT, next(names))
        for name in self._vocabulary.names:
            yield from (each.format(name) for each in usually.ABOUT_A_HERO)
        yield from (each.format(name) for name in self._vocabulary.first_names for each in usually.COACHING)


def _counts(numbers: tuple[int, ...]) -> list[str]:
    """Each number alone, and every run of them."""
    words = [english.number(number).replace("-", " ") for number in numbers]
    return [" ".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2)] * 30


def _numbered(text: str) -> list[str]:
    return [text.replace(NUMBER_SLOT, number) for number in NUMBERS] if NUMBER_SLOT in text else [text]


def _with_new_pairs(known: Iterable[Wording]) -> Iterator[Wording]:
    seen: set[tuple[str, str]] = set()
    for wording in known:
        pairs = set(pairwise(("", *wording.words, "")))
        if not pairs <= seen:
            seen |= pairs
            yield wording
