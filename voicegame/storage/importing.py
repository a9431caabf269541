"""The files in which earlier releases kept games and players, whether they left them or a parent has put them back."""

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from sqlite3 import Connection

from voicegame.family.looks import with_own_looks
from voicegame.family.records import RESULTS_KEPT
from voicegame.family.roster import Roster
from voicegame.family.seating import with_everybody
from voicegame.family.settings import Settings
from voicegame.problem import Notice
from voicegame.storage import players_format, save_format
from voicegame.storage.atomic import set_aside, when_free
from voicegame.storage.database import Database
from voicegame.storage.games import with_pictures_here
from voicegame.storage.save_format import Damaged, TooNew
from voicegame.table.match import Match

MOST_MEGABYTES = 2
GAME_IN_PLAY = "game.json"
FILES = ("game*.json", "players*.json")


@dataclass(frozen=True)
class Arrival:
    path: Path
    digest: str  # by which the database knows that it has this file, should a kill leave the file behind
    written: float
    holds: Match | Roster

    def mark(self, db: Connection) -> None:
        db.execute("REPLACE INTO imported VALUES (?)", (self.digest,))


class Arrivals:
    def __init__(self, folder: Path, notice: Callable[[Notice], None]) -> None:
        self._folder, self._notice = folder, notice
        self._useless: set[tuple[Path, int, int]] = set()
        self._taken: set[str] = set()
        self._told: set[Path] = set()

    def waiting(self, at_start: bool) -> list[Arrival]:
        """Players, then games, oldest first. While the game runs, one that looks damaged may be half copied."""
        found = []
        for path in files_like(self._folder, FILES):
            try:
                status = path.stat()
                if (state := (path, status.st_size, status.st_mtime_ns)) not in self._useless:
                    try:
                        found.append(_read(path, status))
                    except (Damaged, TooNew) as error:
                        self._useless.add(state)
                        if at_start:
                            self._set_aside(path, "newer" if isinstance(error, TooNew) else "damaged")
            except OSError as error:
                if path not in self._told:
                    self._told.add(path)
                    self._notice(
                        Notice(f"{path} can't be read just now ({error.strerror}). I'll take it in when it can.")
                    )
        found.sort(key=lambda it: (it.path.name == GAME_IN_PLAY, it.written, len(it.path.name), it.path))
        return sorted(found, key=lambda it: isinstance(it.holds, Match))

    def not_yet_taken(self, arrivals: list[Arrival], database: Database) -> list[Arrival]:
        """Each is given once, also while the commit that has it is still due."""
        with contextlib.suppress(OSError):  # with no database at all, the games can still be played
            if arrivals:
                self._taken |= database.read(lambda db: {file for (file,) in db.execute("SELECT file FROM imported")})
        new = [arrival for arrival in arrivals if arrival.digest not in self._taken]
        self._taken |= {arrival.digest for arrival in new}
        return new

    def remove(self, arrivals: list[Arrival], database: Database) -> None:
        """Once a file has gone, the same one may be brought again."""
        with contextlib.suppress(OSError):
            for arrival in arrivals:
                when_free(arrival.path.unlink)
            database.write(
                lambda db: db.executemany("DELETE FROM imported WHERE file = ?", [(it.digest,) for it in arrivals])
            )
            self._taken.clear()

    def _set_aside(self, path: Path, why: str) -> None:
        if "-damaged" not in path.name and "-newer" not in path.name:
            cause = "is damaged" if why == "damaged" else "needs a newer release of voicegame"
            what = "list of players" if path.name.startswith("players") else "saved game"
            text = f"{path.name} {cause}, so it can't be used. It is kept as {set_aside(path, why)}."
            self._notice(Notice(text, f"A {what} {cause}, so I've put it aside."))


def files_like(folder: Path, patterns: Iterable[str]) -> list[Path]:
    with contextlib.suppress(OSError):
        return sorted({path for pattern in patterns for path in folder.glob(pattern) if path.is_file()})
    return []


def _read(path: Path, status: os.stat_result) -> Arrival:
    if status.st_size > MOST_MEGABYTES * 1_000_000:
        raise Damaged
    content = when_free(path.read_bytes)
    digest = hashlib.sha256(os.fsencode(path.name) + content).hexdigest()
    if path.name.startswith("players"):
        return Arrival(path, digest, status.st_mtime, players_format.loads(content))
    return Arrival(path, digest, status.st_mtime, with_pictures_here(save_format.loads(content)))


def names_in(roster: Roster, arrivals: list[Arrival]) -> set[str]:
    for holds in (arrival.holds for arrival in arrivals):
        roster = joined(roster, holds) if isinstance(holds, Roster) else with_everybody(roster, holds.lineup)
    return {player.name for player in roster.players}


def joined(ours: Roster, theirs: Roster) -> Roster:
    """Nobody is lost and nothing counts twice: of a player who is in both, the one with more games stays."""
    players = theirs
    for player in ours.players:
        if not theirs.find(player.name) or player.games > theirs.player(player.name).games:
            players = players.with_player(player)
    # Whichever list has gone on from the other holds all of it.
    earlier = tuple(result for result in theirs.results if result not in ours.results)
    behind = all(result in theirs.results for result in ours.results) and len(theirs.results) > len(ours.results)
    return replace(players, results=theirs.results if behind else (*earlier, *ours.results)[-RESULTS_KEPT:])


def first_roster(settings: Settings) -> Roster:
    """The first release had no list of players. The lessons in its settings were heard by those who played last."""
    players = with_everybody(Roster(), settings.lineup).players
    return Roster(tuple(replace(player, lessons=settings.lessons) for player in players))


def with_solo_bests(roster: Roster, bests: Iterable[tuple[str, int]]) -> Roster:
    """The first release kept these in its settings."""
    for name, total in bests:
        player = roster.player(name)
        player = with_own_looks(player, roster) if player.named else player
        roster = roster.with_player(replace(player, best_solo=max(total, player.best_solo or 0)))
    return roster
