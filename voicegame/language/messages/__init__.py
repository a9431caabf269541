"""The narrator's sentences, from every .toml file in this folder.

Words in "quotes" invite a player to say them, and must work when said back. `name-brief` stands in for `name` with
less talking, and may be empty. `name-you` stands in when {name} is the only person at the table.
{wild} and {wilds}, the wild's name and plural, and {villain} may be used in any sentence.

A rule or an invitation has one wording. Cheers and news have a list of them, which take turns.
A list of five, ten or fifteen is dealt out over five games instead:
each game has its own few, which keeps it easy to follow and to cache, and the next four games sound new.
"""

from dataclasses import dataclass
from functools import cache

from voicegame.language.tables import merged_tables

Sentences = dict[str, str | list[str]]

FRESH_GAMES = 5


@dataclass(frozen=True)
class Occasion:
    game: int = 0  # how many these players have finished
    turn: int = 0  # any number that moves on in the course of a game


@cache
def tables() -> dict[str, Sentences]:
    return merged_tables(__name__)


def has_message(key: str) -> bool:
    table, _, name = key.partition(".")
    return name in tables()[table]


def message(key: str, values: dict[str, str], brief: bool = False, occasion: Occasion | None = None) -> str:
    """A key is `table.name`. An empty result means that there is nothing to say."""
    table, name = key.split(".")
    sentences = tables()[table]
    found = sentences.get(f"{name}-brief", sentences[name]) if brief else sentences[name]
    template = found if isinstance(found, str) else _wording(found, occasion or Occasion())
    return _capitalized(template.format_map(values).replace("..", "."))  # a name may end in a stop


def part(key: str, /, **values: str) -> str:
    """Words that go inside a sentence."""
    return str(tables()["part"][key]).format_map(values)


def _wording(wordings: list[str], occasion: Occasion) -> str:
    share, left_over = divmod(len(wordings), FRESH_GAMES)
    if left_over:
        return wordings[(occasion.game + occasion.turn) % len(wordings)]
    return wordings[occasion.game % FRESH_GAMES * share + occasion.turn % share]


def _capitalized(text: str) -> str:
    first = 1 if text.startswith('"') else 0
    return text[:first] + text[first : first + 1].upper() + text[first + 1 :]
