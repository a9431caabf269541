"""One player's latest games, as they saw them."""

from dataclasses import dataclass

from voicegame.family.roster import Roster


@dataclass(frozen=True)
class Played:
    total: int
    yahtzees: int
    others: tuple[str, ...]  # none in a game alone; a deleted player's name is empty
    won: bool
    together: bool = False


def latest_games(roster: Roster, name: str) -> list[Played]:
    """Newest first."""
    return [
        Played(
            standing.total,
            standing.yahtzees,
            tuple(other.name for other in result.standings if other is not standing),
            won=result.won_by(seat),
            together=result.won is not None,
        )
        for result in reversed(roster.results)
        for seat, standing in enumerate(result.standings)
        if standing.name.casefold() == name.casefold()
    ]
