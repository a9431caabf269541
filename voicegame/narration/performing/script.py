"""Cues, cut into the pieces that are spoken, and picked up again, one at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voicegame.narration.cues import Count, Cue, Say, Sound, Step

SENTENCE_GAP, COUNTING_GAP = 0.12, 0.04
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True)
class Line:
    words: str
    gap: float = SENTENCE_GAP  # seconds of quiet after it
    caption: str = ""  # shown as it starts
    aside: bool = False  # news of trouble, which is not dropped with the script that it was put into


Piece = Line | Sound | Step


def pieces(cues: Iterable[Cue]) -> Iterator[Piece]:
    for cue in cues:
        if isinstance(cue, Say):
            yield from lines(cue.text, cue.text)
        elif isinstance(cue, Count):
            for at, beat in enumerate(cue.beats):
                gap = SENTENCE_GAP if beat is cue.beats[-1] else COUNTING_GAP
                yield from (beat.step, beat.tone, Line(f"{beat.word.capitalize()}!", gap, "" if at else cue.text))
        else:
            yield cue


def lines(text: str, caption: str = "") -> list[Line]:
    return [Line(words, caption="" if at else caption) for at, words in enumerate(_SENTENCE_END.split(text))]
