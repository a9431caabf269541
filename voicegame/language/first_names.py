"""Common first names, in lower case, with what children call their family."""

from functools import cache
from importlib import resources


@cache
def first_names() -> frozenset[str]:
    return frozenset(resources.files("voicegame.language").joinpath("first_names.txt").read_text("utf-8").split())
