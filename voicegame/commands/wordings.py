"""The wordings of language/wordings, spelled out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from voicegame.commands.command import Clarity, Command, Verb
from voicegame.commands.moment import Expect
from voicegame.commands.topics import Feeling, Topic
from voicegame.language.templates import Words, expand
from voicegame.language.wordings import wording_tables

HEROES_SLOT = "{heroes}"
NUMBER_SLOT = "{number}"
PLAYER_SLOT = "{player}"
NAME_SLOT = "{name}"
LOOK_SLOT = "{look}"


@dataclass(frozen=True)
class Wording:
    words: Words
    command: Command  # with its slots still empty
    usual: bool
    only_at: Expect | None


@dataclass(frozen=True)
class Wordings:
    commands: list[Wording]
    typed: dict[Words, Command]
    hesitations: list[Words]
    before: list[Words]
    after: list[Words]
    corrections: list[Words]
    refusals: list[Words]
    no_names: list[Words]
    negations: list[Words]
    near_misses: list[Words]
    before_hero: list[Words]
    after_hero: list[Words]
    between_heroes: list[Words]
    after_count: list[Words]
    single: list[Words]
    definite: list[Words]
    by_looks: list[Words]

    def words(self) -> set[str]:
        around = (*self.hesitations, *self.before, *self.after, *self.corrections, *self.negations)
        near_heroes = (*self.before_hero, *self.after_hero, *self.between_heroes, *self.by_looks)
        return {word for words in (*(each.words for each in self.commands), *around, *near_heroes) for word in words}


@cache
def wordings() -> Wordings:
    data = wording_tables()
    heroes = {name: _spelled(templates) for name, templates in data["heroes"].items()}
    commands = [*_listed(data["commands"], Clarity.CLEAR), *_listed(data["loose"], Clarity.LOOSE)]
    for expect, table in data["answers"].items():
        commands += _listed(table, Clarity.LOOSE, Expect(expect))
    return Wordings(
        commands,
        {each.words: each.command for each in _listed(data["typed"], Clarity.CLEAR)},
        before_hero=heroes.pop("before"),
        after_hero=heroes.pop("after"),
        between_heroes=heroes.pop("between"),
        **heroes,
        **{name: _spelled(templates) for name, templates in data["around"].items()},
    )


def named_command(key: str) -> Command:
    """The command that a key of the tables stands for: "roll_all", "explain wild", "2"."""
    if key.isdigit():
        return Command(Verb.NUMBER, number=int(key))
    name, _, topic = key.upper().partition(" ")
    verb = Verb[name]
    if topic and verb in (Verb.COLOUR, Verb.SHAPE):
        return Command(verb, names=(topic.lower(),))
    if topic.isdigit():
        return Command(verb, number=int(topic))
    return Command(verb, topic=(Feeling if verb is Verb.FEEL else Topic)[topic] if topic else None)


def _listed(table: dict[str, list[str]], clarity: Clarity, only_at: Expect | None = None) -> Iterator[Wording]:
    for key, templates in table.items():
        command = replace(named_command(key), clarity=clarity)
        first_listing = only_at is None and (clarity is Clarity.CLEAR or key not in wording_tables()["commands"])
        for place, template in enumerate(templates):
            for words in _spelled([template]):
                yield Wording(words, command, place == 0 and first_listing, only_at)
        if command.topic and first_listing:
            verb, _, topic = key.partition(" ")
            plain = f"{wording_tables()['plain'][verb]} {wording_tables()['topics'][topic]}"
            yield Wording(tuple(plain.split()), command, False, None)


def _spelled(templates: list[str]) -> list[Words]:
    return [words for template in templates for words in expand(template, wording_tables()["parts"])]
