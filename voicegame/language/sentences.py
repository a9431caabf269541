"""Where a sentence ends. The full stop of a title or an initial ends none."""

import re

from voicegame.language.numerals import with_numerals_said

TITLES = {
    "Mr": "Mister",
    "Mrs": "Missus",
    "Ms": "Miz",
    "Mx": "Mix",
    "Dr": "Doctor",
    "Prof": "Professor",
    "St": "Saint",
    "Mt": "Mount",
    "Capt": "Captain",
    "Cpt": "Captain",
    "Sgt": "Sergeant",
    "Lt": "Lieutenant",
    "Cmdr": "Commander",
    "Gen": "General",
    "Col": "Colonel",
    "Rev": "Reverend",
}
SUFFIXES = {"Jr": "Junior", "Sr": "Senior"}

_TITLE = re.compile(rf"\b({'|'.join(TITLES)})\.\s*(?=\w)")
_SUFFIX = re.compile(rf"\b({'|'.join(SUFFIXES)})\b")
_INITIAL = re.compile(r"(?<![\w'])(?!I\. )([A-Z])\.(?=\s*\w)")
_INSIDE_SENTENCE = re.compile(r"[.!?]+(?=\s+[a-z]|[,;:]|'?s\b)|\.(?=[!?])")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def written_out(text: str) -> str:
    """With a full stop only where a sentence ends: "Keep Dr. Strange." becomes "Keep Doctor Strange."."""
    text = _TITLE.sub(lambda title: f"{TITLES[title[1]]} ", with_numerals_said(text))
    text = _SUFFIX.sub(lambda suffix: SUFFIXES[suffix[1]], text)
    text = _INITIAL.sub(lambda initial: initial[1] if text[initial.end()].isspace() else f"{initial[1]}-", text)
    return _INSIDE_SENTENCE.sub("", text)


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(written_out(text))
