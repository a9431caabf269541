"""A child's counting aloud: "one, two, three", or "nineteen, twenty, twenty-one"."""

from functools import cache

from voicegame.commands.command import Command, Verb
from voicegame.language import english
from voicegame.language.templates import Words, expand
from voicegame.language.wordings import wording_tables
from voicegame.language.words import Phrases, number_in, words_of

HIGHEST = 99


def count_in(words: Words) -> Command | None:
    between = {word for each in wording_tables()["counting"]["between"] for (word,) in expand(each, {})}
    names = _names()
    figures = Phrases(names).replaced(words, lambda name: str(names[name]))
    numbers = [number_in(word) for word in figures if word not in between]
    counted = tuple(number for number in numbers if number is not None)
    return Command(Verb.COUNT, number=counted[-1], counted=counted) if counted and None not in numbers else None


@cache
def _names() -> dict[Words, int]:
    return {words_of(english.number(number)): number for number in range(1, HIGHEST + 1)}
