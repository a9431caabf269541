"""What is to be said, sounded and shown, in order."""

from dataclasses import dataclass, field
from typing import Literal

from voicegame.rules.dice import Face


@dataclass(frozen=True)
class Say:
    """A sentence or two: the unit that is synthesized, cached, and picked up again after an interruption."""

    text: str
    # It only says back what was understood, and tells no news, so it may start while the game still listens.
    says_back: bool = field(default=False, compare=False)
    squeaky: bool = False  # in the villain's voice


@dataclass(frozen=True)
class Sound:
    name: str  # an effect in audio/
    lead: float | None = None  # seconds before the next cue starts; None waits for the end


@dataclass(frozen=True)
class Step:
    """A movement on the picture board, timed with the narration. The scene already holds its result."""

    kind: Literal[
        "rattle", "land", "slide", "hop", "team", "total", "yahtzee", "race", "win", "villain", "sticker", "album"
    ]
    player: int | None = None
    hero: Face | None = None  # slide, hop: the row; yahtzee: the face
    # slide: the space that was taken; hop: the space; team: points; total: running total; race: everybody's count
    number: int | None = None
    # villain: the steps that are left; sticker: its place among the album's
    thrown: tuple[int, ...] = ()  # rattle, land: the positions of the dice that tumble


@dataclass(frozen=True)
class Beat:
    word: str
    tone: Sound
    step: Step


@dataclass(frozen=True)
class Count:
    """Counting aloud: shown as one sentence, and spoken a word at a time, each with its tone and its step."""

    beats: tuple[Beat, ...]

    @property
    def text(self) -> str:
        return ", ".join(beat.word for beat in self.beats).capitalize() + "!"


Cue = Say | Sound | Step | Count
