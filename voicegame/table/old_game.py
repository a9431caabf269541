"""An unfinished game that another has taken the place of."""

from dataclasses import dataclass

from voicegame.table.match import Match


@dataclass(frozen=True)
class OldGame:
    id: str
    played: float  # when its last move was made, in Unix seconds
    match: Match
