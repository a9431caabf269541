"""Utterances whose meaning the players may yet confirm or take back."""

from dataclasses import dataclass

from voicegame.commands.examples import Example, Recall
from voicegame.commands.moment import Expect


@dataclass(frozen=True)
class Try:
    player: str
    recall: Recall
    expect: Expect
    words: str  # what it was taken for, if anything
    meant: bool  # it was probably for the game


@dataclass(frozen=True)
class Tries:
    missed: Try | None = None
    asked: Try | None = None  # the open question is about it
    # For each spoken move of this game: its number, and the examples that came of it or spoke for it.
    moves: tuple[tuple[int, tuple[Example, ...]], ...] = ()
