"""Names as people type them, made fit to show and to say."""

import re
import unicodedata

from voicegame.problem import Problem
from voicegame.textfile import excerpt, tidy

LONGEST_NAME = 30

_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"  # they would scramble a whole line
_SMALL_WORDS = ("a", "and", "in", "of", "the")


def checked_name(text: str, what: str, longest: int = LONGEST_NAME) -> str:
    """The name, tidied. `what` begins the message of a Problem: "a name in --names"."""
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter in _DIRECTION_CONTROLS for letter in text.strip()):
        raise Problem(f"{what} has a character that can't be shown: {excerpt(text)}. Type it again.")
    name = tidy(text)
    if not any(letter.isalnum() or unicodedata.category(letter) in ("So", "Cn") for letter in name):
        raise Problem(f"{what} {f'has no letters: {excerpt(name)}' if name else 'is empty'}. Write a name there.")
    if len(name) > longest:
        raise Problem(f"{what} is longer than {longest} characters: {excerpt(name)}. Shorten it.")
    return name


def capitalized(name: str) -> str:
    """ "winnie the pooh" becomes "Winnie the Pooh". A name that has a capital already is left alone."""

    def raised(word: re.Match[str]) -> str:
        return word[0] if word.start() and word[0] in _SMALL_WORDS else word[0].capitalize()

    result = re.sub(r"[^\s-]+", raised, name)
    return result if result.lower() == name else name
