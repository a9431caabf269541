"""The words that go around the heroes in a call of real dice."""

from functools import cache

from voicegame.language.templates import Words, expand
from voicegame.language.wordings import wording_tables
from voicegame.language.words import words_of


@cache
def call_words() -> dict[str, list[Words]]:
    return {
        kind: [words_of(" ".join(words)) for template in templates for words in expand(template, {})]
        for kind, templates in wording_tables()["calls"].items()
    }
