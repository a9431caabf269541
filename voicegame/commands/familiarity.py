"""How much a sentence is in the words of the game. Talk about other things has key words too, among strange ones."""

import re
from functools import cache
from itertools import pairwise

from voicegame.commands.wordings import HEROES_SLOT, NUMBER_SLOT, wordings
from voicegame.language.templates import Words
from voicegame.language.wordings import wording_tables
from voicegame.language.words import NUMBER_WORDS, without_apostrophes

_WORDS_OF_A_TRY = 2


def strange_words(words: Words) -> int:
    """`words` have HEROES_SLOT in place of each hero."""
    return sum(word not in _known_words() and not word.startswith(_stems()) for word in words)


def is_about_the_game(words: Words) -> bool:
    """Whether they are a few words of the game's, that name a hero or end in a move, and nothing denied."""
    table = wording_tables()["key_words"]
    named = HEROES_SLOT in words or not set(table["moves"]).isdisjoint(words[-1:])
    if words.count(HEROES_SLOT) > 1:  # a choice is being put, or they are being compared
        return False
    denied = not {without_apostrophes(each)[-1] for each in wordings().negations}.isdisjoint(words)
    return named and not denied and len(words) <= _WORDS_OF_A_TRY and not strange_words(words)


def strange_pairs(words: Words) -> int:
    """How many neighbours stand together in no wording. The start and the end count as words."""
    slotted = (NUMBER_SLOT if word in NUMBER_WORDS else word for word in words)
    return sum(pair not in _known_pairs() for pair in pairwise(("", *slotted, "")))


@cache
def _known_words() -> set[str]:
    return {*without_apostrophes(tuple(wordings().words())), *re.findall(r"[a-z]+", _key_words()), *NUMBER_WORDS}


@cache
def _stems() -> tuple[str, ...]:
    return tuple(set(re.findall(r"([a-z]+)\*", _key_words())))


def _key_words() -> str:
    rules = wording_tables()["key_words"]
    templates = [*(each for _, *patterns in rules["rules"] for each in patterns), *rules["parts"].values()]
    return " ".join([*templates, *rules["same"], rules["padding"], rules["edges"]])


@cache
def _known_pairs() -> set[tuple[str, str]]:
    sentences = [(HEROES_SLOT,), *(without_apostrophes(each.words) for each in wordings().commands)]
    slotted = ([NUMBER_SLOT if word in NUMBER_WORDS else word for word in words] for words in sentences)
    return {pair for words in slotted for pair in pairwise(("", *words, ""))}
