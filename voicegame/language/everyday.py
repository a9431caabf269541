"""The words of a family's talk. The recognizer must know them, or it would hear a command in their place."""

from functools import cache
from importlib import resources


@cache
def everyday_words() -> frozenset[str]:
    return frozenset(resources.files(__package__).joinpath("everyday_words.txt").read_text("utf-8").split())
