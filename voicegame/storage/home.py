"""What a family keeps between runs. Trouble with the disk is told once, and never stops the game."""

import contextlib
from collections.abc import Iterator

from voicegame.family.settings import Settings
from voicegame.problem import Notice
from voicegame.storage.folders import home_folder
from voicegame.storage.saves import SaveFile
from voicegame.storage.settings import SettingsFile
from voicegame.table.match import Match


class Home:
    def __init__(self, second_copy: bool = False) -> None:
        self.notices: list[Notice] = []  # still to be told
        self._folder = home_folder()
        self._save_file = SaveFile(self._folder, self.notices.append)
        self._settings_file = SettingsFile(lambda text: self.notices.append(Notice(text)))
        self._second_copy = second_copy  # it must not touch what the first copy saves
        self._trouble_told = False
        self._match: Match | None = None
        self._settings = Settings()

    def open(self) -> tuple[Settings, Match | None]:
        """The settings, and the game that can be resumed."""
        with self._telling_trouble():
            self._folder.mkdir(parents=True, exist_ok=True)
        self._settings = self._settings_file.load()
        if self._second_copy:
            return self._settings, None
        saved = self._save_file.load()
        with self._telling_trouble():
            self._save_file.make_way()
        return self._settings, saved

    def keep(self, settings: Settings, match: Match | None, new_game: bool = False) -> None:
        """Write what has changed. What can't be written now is tried again next time."""
        if self._second_copy:
            return
        if new_game:
            self._save_file.begin_another()
        if match and match is not self._match:
            with self._telling_trouble():
                self._save_file.save(match)
                self._match = match
        if settings != self._settings:
            with self._telling_trouble():
                self._settings_file.save(settings)
                self._settings = settings

    @contextlib.contextmanager
    def _telling_trouble(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if not self._trouble_told:
                self._trouble_told = True
                text = (
                    f"I can't save the game in {self._folder} ({error.strerror or error}), but you can play on. "
                    "Free some space, or set VOICEGAME_HOME to a folder that can be written."
                )
                self.notices.append(Notice(text, "I can't save the game, but you can play on."))
