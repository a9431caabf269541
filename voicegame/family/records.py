"""Wins, bests and Yahtzees: entered when a game ends, and taken back when its last move is undone."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.family.lineup import ROBOT_NAME, Lineup
from voicegame.family.player import Player
from voicegame.family.results import Result, Standing
from voicegame.family.roster import Roster

RESULTS_KEPT = 100


def with_result(
    roster: Roster,
    lineup: Lineup,
    totals: Sequence[int],
    winner: int | None,
    yahtzees: Sequence[int],
    starter: int = 0,
    won: bool | None = None,
) -> Roster:
    """`yahtzees` has a seat's number for each Yahtzee that was scored from it."""
    players = [roster.player(lineup.name(seat)) for seat in range(lineup.players)]
    standings = tuple(
        Standing(player.name, total, yahtzees.count(seat), player.best_solo if lineup.players == 1 else player.best)
        for seat, (player, total) in enumerate(zip(players, totals, strict=True))
    )
    result = Result(standings, winner, starter, won)
    for seat, standing in enumerate(standings[: lineup.people]):
        best = max(standing.total, standing.best_before or 0)
        roster = roster.with_player(_counted(players[seat], result, seat, 1, best))
    return replace(roster, results=(*roster.results, result)[-RESULTS_KEPT:])


def without_last_result(roster: Roster) -> Roster:
    for result in roster.results[-1:]:
        for seat, standing in enumerate(result.standings):
            if standing.name != ROBOT_NAME and (player := roster.find(standing.name)):
                roster = roster.with_player(_counted(player, result, seat, -1, standing.best_before))
    return replace(roster, results=roster.results[:-1])


def _counted(player: Player, result: Result, seat: int, times: int, best: int | None) -> Player:
    yahtzees = player.yahtzees + times * result.standings[seat].yahtzees
    player = replace(
        player, games=player.games + times, yahtzees=yahtzees, wins=player.wins + times * result.won_by(seat)
    )
    return replace(player, best_solo=best) if result.solo else replace(player, best=best)
