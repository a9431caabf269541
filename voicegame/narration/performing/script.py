"""Cues, cut into the pieces that are spoken, and picked up again, one at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from voicegame.language.sentences import sentences
from voicegame.narration.cues import Count, Cue, Say, Sound, Step
from voicegame.narration.performing.names import AS_WRITTEN, SpokenNames

SENTENCE_GAP, COUNTING_GAP = 0.12, 0.04


@dataclass(frozen=True)
class Line:
    words: str
    gap: float = SENTENCE_GAP  # seconds of quiet after it
    caption: str = ""  # shown as it starts
    says_back: bool = False
    squeaky: bool = False


Piece = Line | Sound | Step


def pieces(cues: Iterable[Cue], names: SpokenNames = AS_WRITTEN) -> Iterator[Piece]:
    for cue in cues:
        if isinstance(cue, Say):
            for at, line in enumerate(lines(cue.text, cue.text, names)):
                yield replace(line, says_back=cue.says_back and not at, squeaky=cue.squeaky)
        elif isinstance(cue, Count):
            for at, beat in enumerate(cue.beats):
                gap = SENTENCE_GAP if beat is cue.beats[-1] else COUNTING_GAP
                yield from (beat.step, beat.tone, Line(f"{beat.word.capitalize()}!", gap, "" if at else cue.text))
        else:
            yield cue


def before_the_news(script: Sequence[Piece]) -> int:
    """How many pieces only say back what was heard: up to the landing of the dice, or else the first line."""
    landings = (at for at, piece in enumerate(script, start=1) if isinstance(piece, Step) and piece.kind == "land")
    said = (at for at, piece in enumerate(script, start=1) if isinstance(piece, Line))
    return next(landings, next(said, 0))


def opening(script: Iterable[Piece]) -> tuple[str, Line | None]:
    """The effect and the line that may start before the command is settled."""
    ahead = list(script)
    effects = [piece.name for piece in ahead if isinstance(piece, Sound)]
    at, line = next(((at, piece) for at, piece in enumerate(ahead) if isinstance(piece, Line)), (0, None))
    if line and line.says_back:
        return effects[0] if any(isinstance(piece, Sound) for piece in ahead[:at]) else "tick", line
    return next((name for name in effects if name.startswith("rattle")), "tick"), None


def lines(text: str, caption: str = "", names: SpokenNames = AS_WRITTEN) -> list[Line]:
    return [Line(words, caption="" if at else caption) for at, words in enumerate(sentences(names.put_into(text)))]
