"""Spells out a wording's template: (a|b) is either, [a] may be left out, <name> is a named part."""

import re
from collections.abc import Iterator, Mapping

Words = tuple[str, ...]

TOKEN = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")


def expand(template: str, parts: Mapping[str, str]) -> list[Words]:
    return list(dict.fromkeys(_alternatives(iter(TOKEN.findall(template)), parts)))


def _alternatives(tokens: Iterator[str], parts: Mapping[str, str]) -> list[Words]:
    done: list[Words] = []
    growing: list[Words] = [()]
    for token in tokens:
        if token in ")]":
            break
        if token == "|":
            done, growing = done + growing, [()]
            continue
        if token in "([":
            endings = ([()] if token == "[" else []) + _alternatives(tokens, parts)
        elif token.startswith("<"):
            endings = expand(parts[token[1:-1]], parts)
        else:
            endings = [(token,)]
        growing = [start + ending for start in growing for ending in endings]
    return done + growing
