"""Narration as a synthesizer should get it."""

import re
import unicodedata

MOST_LETTERS = 1000
TYPOGRAPHY = str.maketrans({"\N{RIGHT SINGLE QUOTATION MARK}": "'", "\N{EM DASH}": ",", "&": " and "})


def speakable(text: str) -> str:
    """Only letters, digits and plain punctuation pass, so no name can be a synthesizer's markup."""
    text = unicodedata.normalize("NFKC", text[:MOST_LETTERS]).translate(TYPOGRAPHY)
    text = "".join(sign if unicodedata.category(sign)[0] in "LMN" or sign in ".,!?:;'-" else " " for sign in text)
    text = re.sub(r"\.{2,}", ",", " ".join(text.split()))
    text = re.sub(r" (?=[.,!?:;])", "", text).lstrip(".,!?:; ")[:MOST_LETTERS]
    return text if any(map(str.isalnum, text)) else ""
