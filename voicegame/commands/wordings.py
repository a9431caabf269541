"""The wordings of language/wordings, spelled out."""

from dataclasses import dataclass
from functools import cache

from voicegame.commands.command import Command, Verb
from voicegame.commands.moment import Expect
from voicegame.language.templates import Words, expand
from voicegame.language.wordings import wording_tables

HEROES_SLOT = "{heroes}"
NUMBER_SLOT = "{number}"
PLAYER_SLOT = "{player}"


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
    negations: list[Words]
    near_misses: list[Words]
    before_hero: list[Words]
    after_hero: list[Words]
    between_heroes: list[Words]

    def words(self) -> set[str]:
        around = (*self.hesitations, *self.before, *self.after, *self.corrections, *self.negations)
        near_heroes = (*self.before_hero, *self.after_hero, *self.between_heroes)
        return {word for words in (*(each.words for each in self.commands), *around, *near_heroes) for word in words}


@cache
def wordings() -> Wordings:
    data = wording_tables()

    def spelled(templates: list[str]) -> list[Words]:
        return [words for template in templates for words in expand(template, data["parts"])]

    tables = {None: data["commands"]} | {Expect(name): table for name, table in data["answers"].items()}
    commands = [
        Wording(words, command, place == 0 and only_at is None, only_at)
        for only_at, table in tables.items()
        for command, templates in zip(map(_command, table), table.values(), strict=True)
        for place, template in enumerate(templates)
        for words in spelled([template])
    ]
    return Wordings(
        commands,
        {words: _command(name) for name, templates in data["typed"].items() for words in spelled(templates)},
        **{name: spelled(templates) for name, templates in data["around"].items()},
        before_hero=spelled(data["heroes"]["before"]),
        after_hero=spelled(data["heroes"]["after"]),
        between_heroes=spelled(data["heroes"]["between"]),
    )


def _command(name: str) -> Command:
    if name.isdigit():
        return Command(Verb.NUMBER, number=int(name))
    return Command(Verb[name.upper()])
