"""The narrator's sentences, from every .toml file in this folder."""

from functools import cache

from voicegame.language.tables import merged_tables

Sentences = dict[str, str | list[str]]


@cache
def _tables() -> dict[str, Sentences]:
    return merged_tables(__name__)


def message(key: str, values: dict[str, str], brief: bool = False, variety: int = 0) -> str:
    """A key is `table.name`. An empty result means that there is nothing to say."""
    table, name = key.split(".")
    sentences = _tables()[table]
    found = sentences.get(f"{name}-brief", sentences[name]) if brief else sentences[name]
    template = found if isinstance(found, str) else found[variety % len(found)]
    return _capitalized(template.format_map(values).replace("..", "."))  # a name may end in a stop


def part(key: str, /, **values: str) -> str:
    """Words that go inside a sentence."""
    return str(_tables()["part"][key]).format_map(values)


def _capitalized(text: str) -> str:
    first = 1 if text.startswith('"') else 0
    return text[:first] + text[first : first + 1].upper() + text[first + 1 :]
