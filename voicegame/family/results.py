"""How finished games came out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
    name: str  # empty for a player who has been deleted
    total: int
    yahtzees: int = 0
    best_before: int | None = None  # their best in this kind of game, until this one


@dataclass(frozen=True)
class Result:
    standings: tuple[Standing, ...]  # in seat order
    winner: int
    starter: int = 0

    @property
    def solo(self) -> bool:
        return len(self.standings) == 1
