"""The file of the game in progress. A game that is not finished is set aside, never written over."""

import os
from collections.abc import Callable
from pathlib import Path

from voicegame.problem import Notice
from voicegame.storage.atomic import set_aside, when_free, write_atomically
from voicegame.storage.save_format import Damaged, TooNew, dumps, loads
from voicegame.table.match import Match

MOST_BYTES = 2_000_000
UNFINISHED = "unfinished"
_SET_ASIDE = {
    UNFINISHED: ("", "Your unfinished game is kept as {path}. To go back to it, rename it to {name}."),
    "damaged": (
        "The saved game is damaged, so I've put it aside.",
        "The saved game is damaged, so it can't go on. It is kept as {path}, and you can start a new one.",
    ),
    "newer": (
        "The saved game needs a newer release, so I've put it aside.",
        "The saved game is from a newer release of voicegame. It is kept as {path}. "
        "To go on with it, update voicegame and rename it to {name}.",
    ),
}


def read_limited(path: Path) -> bytes:
    """Raises Damaged or OSError."""
    if not path.is_file() or path.stat().st_size > MOST_BYTES:
        raise Damaged
    return when_free(path.read_bytes)


def read_save(path: Path) -> Match:
    """Raises Damaged, TooNew or OSError."""
    return loads(read_limited(path))


class SaveFile:
    """Methods that write raise OSError when the disk won't let them."""

    def __init__(self, folder: Path, notice: Callable[[Notice], None]) -> None:
        self.path = folder / "game.json"
        self._notice = notice
        self._in_the_way: str | None = None  # why the file must be set aside before the next write
        self._unfinished = False

    def load(self) -> Match | None:
        """The game that can be resumed, if any."""
        if not os.path.lexists(self.path):
            return None
        try:
            match = read_save(self.path)
        except (Damaged, TooNew, OSError) as error:
            self._in_the_way = "newer" if isinstance(error, TooNew) else "damaged"
            return None
        self._unfinished = match.unfinished
        return match if match.unfinished else None

    def begin_another(self) -> None:
        if self._unfinished:
            self._in_the_way, self._unfinished = UNFINISHED, False

    def make_way(self) -> None:
        if self._in_the_way and os.path.lexists(self.path):
            aloud, text = _SET_ASIDE[self._in_the_way]
            self._notice(Notice(text.format(path=set_aside(self.path, self._in_the_way), name=self.path.name), aloud))
        self._in_the_way = None

    def save(self, match: Match) -> None:
        self.make_way()
        write_atomically(self.path, dumps(match))
        self._unfinished = match.unfinished
