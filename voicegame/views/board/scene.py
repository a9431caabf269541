"""All that a view needs to draw the game. Players are numbered from 0."""

from dataclasses import dataclass
from typing import Literal

from voicegame.rules.dice import Face


@dataclass(frozen=True)
class Seat:
    name: str
    colour: str  # red, blue, green or yellow
    robot: bool
    total: int
    spaces: tuple[int | None, ...]  # by hero: where this player's token is; 0 is the picture, None is not scored yet
    team_tokens: tuple[int, ...]
    tokens_left: int


@dataclass(frozen=True)
class Die:
    face: Face
    held: bool
    advised: bool = False  # the best move is to keep it and roll again


@dataclass(frozen=True)
class Option:
    """A legal move or answer. Sending its command makes it."""

    kind: Literal["roll", "score", "team", "yes", "no", "number"]
    command: str
    hero: Face | None = None
    number: int | None = None  # score: its worth after sliding; number: the answer
    recommended: bool = False


Phase = Literal["setup", "roll", "choice", "tiebreak", "over"]
Topic = Literal["resume", "same-players", "players", "robot", "move", "again", "equal-turns", "new-game", "quit"]


@dataclass(frozen=True)
class Asking:
    """The open question, with enough to draw it for a child who can't read."""

    topic: Topic
    text: str
    command: str | None = None  # move: what "yes" would do, in plain form
    hero: Face | None = None  # move: whom it is about


@dataclass(frozen=True)
class Scene:
    phase: Phase
    paused: bool
    seats: tuple[Seat, ...]  # in set-up, those of the game on offer, if any
    player: int | None
    dice: tuple[Die, ...]  # between turns, the last ones thrown; none before the first roll
    rolls_left: int
    can_hold: bool  # `hold die N` and `free die N` work now
    wild_counts_as: Face | None
    team_tokens_left: int
    winner: int | None
    asking: Asking | None
    options: tuple[Option, ...]
    can_undo: bool
    screen_reader: bool
    less_talking: bool
    equal_turns: bool
    clever_robot: bool
