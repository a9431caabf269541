"""Makes players of the names, lessons and bests that the first release kept in its settings and saves."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.table.match import Match


def first_roster(settings: Settings, matches: Iterable[Match]) -> Roster:
    """The lessons in the settings were heard by those who played last."""
    roster = with_listed_names(Roster(), settings)
    roster = Roster(tuple(replace(player, lessons=settings.lessons) for player in roster.players))
    return _with_names(roster, (name for match in matches for name in match.lineup.names))


def with_listed_names(roster: Roster, settings: Settings) -> Roster:
    """A parent may still write names into the settings file."""
    return _with_names(roster, settings.lineup.names if settings.lineup else ())


def with_solo_bests(roster: Roster, bests: Iterable[tuple[str, int]]) -> Roster:
    for name, total in bests:
        player = roster.player(name)
        roster = roster.with_player(replace(player, best_solo=max(total, player.best_solo or 0)))
    return roster


def _with_names(roster: Roster, names: Iterable[str]) -> Roster:
    for name in filter(None, names):
        roster = roster.with_player(roster.player(name))
    return roster
