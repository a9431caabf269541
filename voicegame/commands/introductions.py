"""Reads the sentences that hold a person's name, which may be any word and is kept as it was written."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voicegame.commands.command import Clarity, Command, Verb
from voicegame.commands.names import Seats, seat_in
from voicegame.commands.traits import Mark
from voicegame.commands.wordings import NAME_SLOT, NUMBER_SLOT, PLAYER_SLOT, wordings
from voicegame.language.first_names import first_names
from voicegame.language.templates import Words, expand
from voicegame.language.wordings import wording_tables
from voicegame.language.words import Phrases, number_in, words_of
from voicegame.textfile import items_with_and, unquoted

MOST_WORDS = 20
_MOST_WORDS_SAID, _MOST_WORDS_TYPED = 2, 4  # in one name
_MOST_AFTER = 5  # words after the name
_LISTS = (Verb.JOIN, Verb.PLAYERS)
_PUNCTUATION = "!?,.\u2026"


class Introductions:
    def __init__(self, seats: Seats, remembered: Sequence[str]) -> None:
        known, table = wordings(), wording_tables()["introductions"]
        self._seats = seats
        self._remembered = {words_of(name) for name in (*remembered, *table["always_known"])}
        self._hesitations = {word for (word,) in known.hesitations}
        self._before = Phrases(map(_plain, [*known.before, *_spelled(table["greetings"])]))
        self._afterthoughts = Phrases(map(_plain, _spelled(table["afterthoughts"])))
        self._no_name_begins = {word for (word,) in _spelled(table["no_name_begins"])}
        self._articles = set(table["articles"])
        self._spoken = {_plain(each.words): each.command for each in known.commands if NAME_SLOT in each.words}
        self._typed = self._spoken | {_plain(words): each for words, each in known.typed.items() if NAME_SLOT in words}

    def read(self, text: str, typed: bool) -> Command | None:
        tokens = [
            token for token in text.split(maxsplit=2 * MOST_WORDS) if "".join(words_of(token)) not in self._hesitations
        ]
        if len(tokens) > MOST_WORDS:
            return None
        words = tuple("".join(words_of(token)) for token in tokens)
        tokens = tokens[: next((at for at in range(len(words)) if self._afterthoughts.ends(words, at)), None)]
        for command, given in self._readings(tokens, self._typed if typed else self._spoken):
            names = self._listed(given) if command.verb in _LISTS else [unquoted(given)]
            familiar = all(map(self._is_familiar, names))
            ordinary = Mark.EVERYDAY in command.verb.marks or command.clarity is Clarity.LOOSE
            free = not ordinary and all(self._may_be_a_name(name, typed) for name in names)
            if names and (familiar or free):
                return replace(command, names=tuple(names))
        return None

    def as_names(self, text: str) -> Command | None:
        """A line that was typed when names were asked for, and that means nothing else."""
        names = self._listed(text.strip(_PUNCTUATION + " "))
        if names and all(self._may_be_a_name(name, typed=True) for name in names):
            return Command(Verb.JOIN, names=tuple(names), clarity=Clarity.GUESSED)
        return None

    def _readings(self, tokens: list[str], known: dict[Words, Command]) -> Iterator[tuple[Command, str]]:
        """The shortest name first, so that "call me Maya" is not about somebody called Me Maya."""
        for start in reversed(range(len(tokens))):
            head = words_of(" ".join(tokens[:start]))
            for end in range(max(start + 1, len(tokens) - _MOST_AFTER), len(tokens) + 1):
                tail = words_of(" ".join(tokens[end:]))
                for skipped in self._before.reach(head):
                    shape, number = self._shape(head[skipped:])
                    if command := known.get((*shape, NAME_SLOT, *tail)):
                        yield replace(command, number=number), " ".join(tokens[start:end]).strip(_PUNCTUATION + " ")

    def _shape(self, words: Words) -> tuple[Words, int | None]:
        shape, number = [], None
        for word in self._seats.marked(words):
            seat, value = seat_in(word), number_in(word)
            shape.append(PLAYER_SLOT if seat else word if value is None else NUMBER_SLOT)
            number = seat or value or number
        return tuple(shape), number

    def _listed(self, given: str) -> list[str]:
        """Speech has no commas, so "Maya Sam and Dad" is three people, unless a Maya Sam is remembered."""
        if words_of(given) in self._remembered:
            return [unquoted(given)]
        names = []
        for item in items_with_and(given):
            parts = [part for part in item.split() if part not in self._articles]
            apart = item.islower() and words_of(item) not in self._remembered and all(map(self._is_familiar, parts))
            names += parts if apart else [item]
        return names

    def _is_familiar(self, name: str) -> bool:
        words = words_of(name)
        return words in self._remembered or " ".join(words) in first_names()

    def _may_be_a_name(self, name: str, typed: bool) -> bool:
        words, most = words_of(name), _MOST_WORDS_TYPED if typed else _MOST_WORDS_SAID
        plausible = 0 < len(name.split()) <= most and bool(words) and words[0] not in self._no_name_begins
        return plausible or self._is_familiar(name)


def _plain(words: Words) -> Words:
    return tuple(word.replace("'", "") for word in words)


def _spelled(templates: list[str]) -> list[Words]:
    return [words for template in templates for words in expand(template, {})]
