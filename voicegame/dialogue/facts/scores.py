"""Facts about scores, and about the end."""

from dataclasses import dataclass

from voicegame.dialogue.facts.fact import Fact
from voicegame.rules.events import GameOver, Scored, TeamScored, TiebreakRolled


@dataclass(frozen=True)
class TokenPlaced(Fact):
    scored: Scored
    counted: bool  # space by space
    teaches_counting: bool = False


@dataclass(frozen=True)
class TeamTaken(Fact):
    team: TeamScored


@dataclass(frozen=True)
class RunningTotal(Fact):
    player: int
    gained: int
    total: int
    counted: bool


@dataclass(frozen=True)
class Comeback(Fact):
    player: int


@dataclass(frozen=True)
class LastToken(Fact):
    player: int


@dataclass(frozen=True)
class Tie(Fact):
    players: tuple[int, ...]
    again: bool


@dataclass(frozen=True)
class TiebreakThrow(Fact):
    thrown: TiebreakRolled


@dataclass(frozen=True)
class TiebreakDecided(Fact):
    most: int  # wilds
    next_most: int


@dataclass(frozen=True)
class Finale(Fact):
    over: GameOver


@dataclass(frozen=True)
class SoloBest(Fact):
    earlier: int
    beaten: bool
