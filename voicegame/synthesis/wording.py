"""Narration as a synthesizer should get it."""

import re

from voicegame.language.sayable import is_sayable, plain_letters
from voicegame.language.sentences import written_out

MOST_LETTERS = 1000
TYPOGRAPHY = str.maketrans({"\N{RIGHT SINGLE QUOTATION MARK}": "'", "\N{EM DASH}": ",", "&": " and "})


def speakable(text: str) -> str:
    """Only letters that the voice knows, digits and plain punctuation pass, so no name is markup or is spelled out."""
    text = plain_letters(text[:MOST_LETTERS]).translate(TYPOGRAPHY)
    text = "".join(sign if is_sayable(sign) or sign in ".,!?:;'-" else " " for sign in text)
    text = re.sub(r"\.{2,}", ",", " ".join(text.split()))
    text = re.sub(r",? (?=[.,!?:;])", "", written_out(text)).lstrip(".,!?:; ")[:MOST_LETTERS]
    return text if any(map(str.isalnum, text)) else ""
