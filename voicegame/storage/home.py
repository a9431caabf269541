"""What a family keeps between runs. Trouble with the disk is told once, and never stops the game."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from voicegame.family.changes import renamed_in
from voicegame.family.roster import Roster
from voicegame.family.seating import with_everybody
from voicegame.family.settings import Settings
from voicegame.problem import Notice
from voicegame.storage.folders import home_folder
from voicegame.storage.migration import first_roster, with_solo_bests
from voicegame.storage.old_games import OldGames
from voicegame.storage.players import PlayersFile
from voicegame.storage.saves import SaveFile
from voicegame.storage.settings import SettingsFile
from voicegame.table.match import Match
from voicegame.table.old_game import OldGame

SECOND_COPY = "This game is not being saved, because another copy is running."


class Home:
    def __init__(self, second_copy: bool = False) -> None:
        self.notices: list[Notice] = []  # still to be told
        self.unsaved = SECOND_COPY if second_copy else ""  # why the game is not being saved, for as long as it isn't
        self._folder = home_folder()
        self._save_file = SaveFile(self._folder, self.notices.append)
        self._old_games = OldGames(self._folder)
        self._players_file = PlayersFile(self._folder, self.notices.append)
        self._settings_file = SettingsFile(lambda text: self.notices.append(Notice(text)))
        self._second_copy = second_copy  # it must not touch what the first copy saves
        self._trouble_told = False
        self._reopened: OldGame | None = None  # its file goes once it is the save
        self._settings, self._roster = Settings(), Roster()  # as they are on the disk

    def open(self) -> tuple[Settings, Match | None]:
        """The settings, and the game that can be resumed."""
        saved = None
        if not self._second_copy:
            saved = self._save_file.load()
            self._old_games.read()
            with self._saving_the_game():
                self._folder.mkdir(parents=True, exist_ok=True)
                self._save_file.make_way()
        self._settings = self._settings_file.load()
        if (roster := self._players_file.load()) is None:
            roster = first_roster(self._settings, (game.match for game in self.old_games(besides_the_save=False)))
        else:
            self._roster = roster
        roster = with_solo_bests(with_everybody(roster, self._settings.lineup), self._settings_file.solo_bests)
        return replace(self._settings, roster=roster), saved

    def old_games(self, besides_the_save: bool) -> tuple[OldGame, ...]:
        """Newest first. The save is one of them from when it is turned down, though it is set aside only later."""
        save = self._save_file.as_old_game
        return (save, *self._old_games.games) if save and not besides_the_save else self._old_games.games

    def reopen(self, game: OldGame) -> None:
        """The next match to be kept is this one, and the save makes way for it."""
        if game.id != self._save_file.path.name:
            self._save_file.begin_another(quietly=True)
            self._reopened = game

    def delete_old_game(self, game: OldGame) -> None:
        with self._telling_trouble():
            if game.id == self._save_file.path.name:
                self._save_file.delete()
            else:
                self._old_games.delete(game)

    def rename_player(self, old: str, new: str) -> None:
        """In the games that wait to be finished. An empty name leaves the seat to its colour."""

        def renamed(match: Match) -> Match:
            return replace(match, lineup=renamed_in(match.lineup, old, new))

        if not self._second_copy:
            with self._telling_trouble():
                self._old_games.change(renamed)
                if (save := self._save_file.match) and renamed(save) != save:
                    self._save_file.save(renamed(save))

    def keep(self, settings: Settings, match: Match | None, new_game: bool = False) -> None:
        """Write what has changed. What can't be written now is tried again next time."""
        if self._second_copy:
            return
        if new_game:
            self._save_file.begin_another()
            self._reopened = None
        # The players first: a kill before the save repeats a game's last move, and never loses its result.
        if settings.roster != self._roster:
            with self._telling_trouble():
                if self._players_file.save(settings.roster):
                    self._roster = settings.roster
        if match and match is not self._save_file.match:
            with self._saving_the_game():
                self._save(match)
        bests_moved = bool(self._settings_file.solo_bests) and settings.roster == self._roster
        if bests_moved or replace(settings, roster=Roster()) != self._settings:
            with self._telling_trouble():
                self._settings_file.save(settings, drop_solo_bests=bests_moved)
                self._settings = replace(settings, roster=Roster())

    def _save(self, match: Match) -> None:
        if self._save_file.make_way():
            self._old_games.read()
            if not self._reopened:
                self._old_games.drop_oldest()
        self._save_file.save(match)
        if self._reopened:
            self._old_games.delete(self._reopened)
            self._reopened = None

    @contextlib.contextmanager
    def _saving_the_game(self) -> Iterator[None]:
        with self._telling_trouble():
            try:
                yield
            except OSError as error:
                self.unsaved = f"This game is not being saved ({error.strerror or error})."
                raise
            self.unsaved = ""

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
