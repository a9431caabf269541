"""The file of the game in progress. A game that is not finished is set aside, never written over."""

import contextlib
import os
import time
from collections.abc import Callable
from pathlib import Path

from voicegame.problem import Notice
from voicegame.storage.atomic import set_aside, when_free, write_atomically
from voicegame.storage.save_format import Damaged, TooNew, dumps, loads
from voicegame.table.match import Match
from voicegame.table.old_game import OldGame

MOST_BYTES = 2_000_000
UNFINISHED = "unfinished"
_SET_ASIDE = {
    UNFINISHED: (
        "I'm keeping the old game for later.",
        'Your unfinished game is kept as {path}. To finish it, say "go back to the old game".',
    ),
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


class SaveFile:
    """Methods that write raise OSError when the disk won't let them."""

    def __init__(self, folder: Path, notice: Callable[[Notice], None]) -> None:
        self.path = folder / "game.json"
        self.match: Match | None = None  # what the file holds
        self._notice = notice
        self._content, self._written = b"", 0.0
        self._in_the_way: str | None = None  # why the file must be set aside before the next write
        self._quietly = False

    @property
    def as_old_game(self) -> OldGame | None:
        return OldGame(self.path.name, self._written, self.match) if self.match and self.match.unfinished else None

    def load(self) -> Match | None:
        """The game that can be resumed, if any."""
        self.match = None
        if not os.path.lexists(self.path):
            return None
        try:
            self._content, self._written = read_limited(self.path), self.path.stat().st_mtime
            self.match = loads(self._content)
        except (Damaged, TooNew, OSError) as error:
            self._in_the_way = "newer" if isinstance(error, TooNew) else "damaged"
            return None
        return self.match if self.match.unfinished else None

    def begin_another(self, quietly: bool = False) -> None:
        if self.as_old_game:
            self._in_the_way, self._quietly = UNFINISHED, quietly

    def make_way(self) -> bool:
        """Whether an unfinished game was set aside."""
        self._notice_a_stranger()
        why = self._in_the_way if os.path.lexists(self.path) else None
        if why:
            aloud, text = _SET_ASIDE[why]
            place = set_aside(self.path, why)
            self.match = None
            if not self._quietly:
                self._notice(Notice(text.format(path=place, name=self.path.name), aloud))
        self._in_the_way, self._quietly = None, False
        return why == UNFINISHED

    def save(self, match: Match) -> None:
        """Over what the file holds: `make_way` comes first."""
        content = dumps(match).encode()
        write_atomically(self.path, content)
        self.match, self._content, self._written = match, content, time.time()

    def delete(self) -> None:
        when_free(lambda: self.path.unlink(missing_ok=True))
        self.match = None

    def _notice_a_stranger(self) -> None:
        """A parent may put another save in this one's place while the game runs."""
        with contextlib.suppress(Damaged, OSError):
            if read_limited(self.path) != self._content:
                self.load()
                self.begin_another()
