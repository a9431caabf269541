"""Cues, cut into the pieces that are spoken, and picked up again, one at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voicegame.language.sentences import sentences
from voicegame.narration.cues import Count, Cue, Say, Sound, Step
from voicegame.narration.performing.names import AS_WRITTEN, SpokenNames

SENTENCE_GAP, COUNTING_GAP = 0.12, 0.04


@dataclass(frozen=True)
class Line:
    words: str
    gap: float = SENTENCE_GAP  # seconds of quiet after it
    caption: str = ""  # shown as it starts


Piece = Line | Sound | Step


def pieces(cues: Iterable[Cue], names: SpokenNames = AS_WRITTEN) -> Iterator[Piece]:
    for cue in cues:
        if isinstance(cue, Say):
            yield from lines(cue.text, cue.text, names)
        elif isinstance(cue, Count):
            for at, beat in enumerate(cue.beats):
                gap = SENTENCE_GAP if beat is cue.beats[-1] else COUNTING_GAP
                yield from (beat.step, beat.tone, Line(f"{beat.word.capitalize()}!", gap, "" if at else cue.text))
        else:
            yield cue


def lines(text: str, caption: str = "", names: SpokenNames = AS_WRITTEN) -> list[Line]:
    return [Line(words, caption="" if at else caption) for at, words in enumerate(sentences(names.put_into(text)))]
