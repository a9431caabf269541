"""The file of remembered players. One that can't be used is never written over."""

import os
from collections.abc import Callable
from pathlib import Path

from voicegame.family.roster import Roster
from voicegame.problem import Notice
from voicegame.storage.atomic import set_aside, write_atomically
from voicegame.storage.players_format import dumps, loads
from voicegame.storage.save_format import Damaged, TooNew
from voicegame.storage.saves import read_limited


class PlayersFile:
    def __init__(self, folder: Path, notice: Callable[[Notice], None]) -> None:
        self.path = folder / "players.json"
        self._notice = notice
        self._damaged = self._newer = False

    def load(self) -> Roster | None:
        """None where there is no file that can be used. Never fails and never writes."""
        if not os.path.lexists(self.path):
            return None
        try:
            return loads(read_limited(self.path))
        except TooNew:
            self._newer = True
            text = (
                f"{self.path} is from a newer release, and is left as it is. "
                "Players are not remembered until you update the game, or remove that file."
            )
            self._notice(Notice(text, "The list of players needs a newer release, so I can't remember anybody."))
        except (Damaged, OSError):
            self._damaged = True
            text = (
                f"{self.path} is damaged or can't be read, so a new list of players is begun. "
                "The old one will be kept beside it; if you have a backup, put that in its place."
            )
            self._notice(Notice(text, "The list of players is damaged, so I'm starting a new one."))
        return None

    def save(self, roster: Roster) -> bool:
        """Whether it was written. Raises OSError."""
        if self._newer:
            return False
        if self._damaged and os.path.lexists(self.path):
            set_aside(self.path, "damaged")
        self._damaged = False
        write_atomically(self.path, dumps(roster))
        return True
