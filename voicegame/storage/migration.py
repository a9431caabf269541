"""Makes players of the names, lessons and bests that the first release kept in its settings and saves."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.family.looks import with_own_looks
from voicegame.family.roster import Roster
from voicegame.family.seating import with_everybody
from voicegame.family.settings import Settings
from voicegame.table.match import Match


def first_roster(settings: Settings, matches: Iterable[Match]) -> Roster:
    """The lessons in the settings were heard by those who played last."""
    roster = with_everybody(Roster(), settings.lineup)
    roster = Roster(tuple(replace(player, lessons=settings.lessons) for player in roster.players))
    for match in matches:
        roster = with_everybody(roster, match.lineup)
    return roster


def with_solo_bests(roster: Roster, bests: Iterable[tuple[str, int]]) -> Roster:
    for name, total in bests:
        player = roster.player(name)
        player = with_own_looks(player, roster) if player.named else player
        roster = roster.with_player(replace(player, best_solo=max(total, player.best_solo or 0)))
    return roster
