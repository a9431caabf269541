"""The unfinished games that have been set aside, each in a file beside the save."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from voicegame.storage.atomic import when_free, write_atomically
from voicegame.storage.save_format import Damaged, TooNew, dumps, loads
from voicegame.storage.saves import UNFINISHED, read_limited
from voicegame.table.match import Match
from voicegame.table.old_game import OldGame

MOST_OLD_GAMES = 10


class OldGames:
    """Methods that write raise OSError. A file that can't be read is neither listed nor deleted."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.games: tuple[OldGame, ...] = ()  # newest first

    def read(self) -> None:
        found = []
        with contextlib.suppress(OSError):
            for path in self._folder.glob(f"game-{UNFINISHED}*.json"):
                with contextlib.suppress(Damaged, TooNew, OSError):
                    found.append(OldGame(path.name, path.stat().st_mtime, loads(read_limited(path))))
        # Some drives keep times to two seconds; a later file has a longer or higher number.
        found.sort(key=lambda game: (game.played, len(game.id), game.id), reverse=True)
        self.games = tuple(game for game in found if game.match.unfinished)

    def path(self, game: OldGame) -> Path:
        return self._folder / game.id

    def drop_oldest(self) -> None:
        """One goes for each that comes, so more that the first release left are not lost all at once."""
        if len(self.games) > MOST_OLD_GAMES:
            self.delete(self.games[-1])

    def delete(self, game: OldGame) -> None:
        when_free(lambda: self.path(game).unlink(missing_ok=True))
        self.games = tuple(each for each in self.games if each.id != game.id)

    def change(self, changed: Callable[[Match], Match]) -> None:
        for game in self.games:
            if (match := changed(game.match)) != game.match:
                write_atomically(self.path(game), dumps(match))
                os.utime(self.path(game), (game.played, game.played))
        self.read()
