"""How finished games came out."""

from dataclasses import dataclass

LEAST_BEST = 8  # spaces


@dataclass(frozen=True)
class Standing:
    name: str  # empty for a player who has been deleted
    total: int
    yahtzees: int = 0
    best_before: int | None = None  # their best in this kind of game, until this one

    @property
    def new_best(self) -> bool:
        """One worth cheering: a first game is none, and nor is a poor one that beats a poorer."""
        return self.best_before is not None and self.total > self.best_before and self.total >= LEAST_BEST


@dataclass(frozen=True)
class Result:
    standings: tuple[Standing, ...]  # in seat order
    winner: int | None  # None in a game together
    starter: int = 0
    won: bool | None = None  # by everybody, in a game together

    def won_by(self, seat: int) -> bool:
        """Alone, only the villain can be beaten."""
        return bool(self.won) or (seat == self.winner and not self.solo)

    @property
    def solo(self) -> bool:
        return len(self.standings) == 1
