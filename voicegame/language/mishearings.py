"""What a recognizer of English makes of sounds that are no words."""

import re

UNKNOWN = "[unk]"
HESITATION = "um"

# A breath or a click at the edge of speech is read as a small word, and so is a drawn-out "s".
_STRAY = "(a|the|it|is|his|us|as|of|to)"
STRAYS = re.compile(rf"^{_STRAY} | ({_STRAY}|hey|he)$")
HISS = re.compile(r"(?<=s) (is|his|us|as)\b|(?<=\broll)s\b")
LAST_AND = re.compile(r"^(keep .+) (end|in)$")  # before a pause

_COUNTS = {"for": "four", "to": "two", "too": "two", "won": "one"}
_COUNT = re.compile(r"(^|\b(?:score|have|got|rolled|and) )(for|too?|won)(?= (?!roll|score|keep))")

# Letters that are easily taken for one another, and the one that stands for them all.
_ALIKE = {"a": "aou", "i": "eiy", "k": "cgkqx", "t": "dt", "p": "bp", "f": "fv", "s": "jsz", "n": "mn", "w": "lrw"}
_ROUGH = str.maketrans({letter: rough for rough, letters in _ALIKE.items() for letter in letters} | {" ": "", "h": ""})


def with_counts(text: str) -> str:
    """In a call of real dice, "score for Hulks" is four of them."""
    return _COUNT.sub(lambda found: found[1] + _COUNTS[found[2]], text)


def rough_sound(text: str) -> str:
    """A spelling in which words that sound alike are nearly the same: "Tina" and "dinner"."""
    return re.sub(r"(.)\1+", r"\1", re.sub(r"(?<=\w\w\w)e\b", "", text).translate(_ROUGH))
