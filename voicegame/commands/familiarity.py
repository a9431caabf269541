"""How much a sentence is in the words of the game. Talk about other things has key words too, among strange ones."""

import re
from functools import cache
from itertools import pairwise

from voicegame.commands.wordings import HEROES_SLOT, NUMBER_SLOT, wordings
from voicegame.language.templates import Words
from voicegame.language.wordings import wording_tables
from voicegame.language.words import NUMBER_WORDS, without_apostrophes


def strange_words(words: Words) -> int:
    """`words` have HEROES_SLOT in place of each hero."""
    return sum(word not in _known_words() for word in words)


def strange_pairs(words: Words) -> int:
    """How many neighbours stand together in no wording. The start and the end count as words."""
    slotted = (NUMBER_SLOT if word in NUMBER_WORDS else word for word in words)
    return sum(pair not in _known_pairs() for pair in pairwise(("", *slotted, "")))


@cache
def _known_words() -> set[str]:
    rules = wording_tables()["key_words"]
    templates = [*(each for _, *patterns in rules["rules"] for each in patterns), *rules["parts"].values()]
    keys = re.findall(r"[a-z]+", " ".join([*templates, *rules["same"], rules["padding"], rules["edges"]]))
    return {*without_apostrophes(tuple(wordings().words())), *keys, *NUMBER_WORDS}


@cache
def _known_pairs() -> set[tuple[str, str]]:
    sentences = [(HEROES_SLOT,), *(without_apostrophes(each.words) for each in wordings().commands)]
    slotted = ([NUMBER_SLOT if word in NUMBER_WORDS else word for word in words] for words in sentences)
    return {pair for words in slotted for pair in pairwise(("", *words, ""))}
