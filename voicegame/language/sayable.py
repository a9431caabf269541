"""Which letters an English voice can say. It spells out the rest: "Chinese letter", "letter one E C five"."""

import unicodedata

# Latin letters that are not a plain letter with an accent.
_PLAINER = str.maketrans(
    dict(zip("ŁłĐđØøĦħıƏəƐɛƆɔƁɓƊɗƘƙ", "LlDdOoHhiEeEeOoBbDdKk", strict=True))
    | {"ß": "ss", "Æ": "Ae", "æ": "ae", "Œ": "Oe", "œ": "oe", "Þ": "Th", "þ": "th", "Ð": "Th", "ð": "th"}
    | {"Ŋ": "Ng", "ŋ": "ng", "\N{MODIFIER LETTER TURNED COMMA}": "'", "\N{MODIFIER LETTER APOSTROPHE}": "'"}
)
_TELLING_ACCENTS = frozenset("éëïñç")  # the voices know José, Zoë and François, and say them worse without


def plain_letters(text: str) -> str:
    """Latin letters lose the accents that the voices stumble over. Other scripts stay as they are."""
    return "".join(map(_plain, unicodedata.normalize("NFKC", text).translate(_PLAINER)))


def is_sayable(sign: str) -> bool:
    """Of one sign of `plain_letters`."""
    return (sign.isascii() and sign.isalnum()) or sign.lower() in _TELLING_ACCENTS


def can_say(name: str) -> bool:
    """It has letters or digits, and the voice knows them all. An emoji beside them is passed over."""
    letters = [sign for sign in plain_letters(name) if sign.isalnum()]
    return bool(letters) and all(map(is_sayable, letters))


def _plain(sign: str) -> str:
    if sign.lower() in _TELLING_ACCENTS:
        return sign
    if unicodedata.category(sign) == "Mn":
        return ""
    base = unicodedata.normalize("NFD", sign)[0]
    return base if base.isascii() else sign
