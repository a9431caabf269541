"""What a move brings about. The narration, the log and the board are all told from these."""

from dataclasses import dataclass

from voicegame.rules.dice import Dice, Face


@dataclass(frozen=True)
class Rolled:
    player: int
    roll: int
    dice: Dice
    kept: frozenset[int]  # positions


@dataclass(frozen=True)
class Scored:
    player: int
    hero: Face
    reached: int  # the count, before sliding
    points: int


@dataclass(frozen=True)
class TeamScored:
    player: int
    points: int


@dataclass(frozen=True)
class Tied:
    players: tuple[int, ...]


@dataclass(frozen=True)
class TiebreakRolled:
    player: int
    dice: Dice


@dataclass(frozen=True)
class GameOver:
    totals: tuple[int, ...]
    winner: int | None
    won: bool | None = None  # in a game together


@dataclass(frozen=True)
class Skipped:
    player: int


@dataclass(frozen=True)
class Left:
    player: int


@dataclass(frozen=True)
class Joined:
    player: int


@dataclass(frozen=True)
class Undone:
    pass


Event = Rolled | Scored | TeamScored | Tied | TiebreakRolled | GameOver | Skipped | Left | Joined | Undone
