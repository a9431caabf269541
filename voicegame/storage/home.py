"""What a family keeps between runs. Trouble with the disk is told once, and never stops the game."""

import contextlib
import secrets
import time
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from sqlite3 import Connection

from voicegame.family.changes import renamed_in
from voicegame.family.roster import Roster
from voicegame.family.seating import with_everybody
from voicegame.family.settings import Settings
from voicegame.problem import Notice, Problem
from voicegame.storage import backup, examples, games, importing, schema
from voicegame.storage.atomic import TooNewFile
from voicegame.storage.database import Change, Database
from voicegame.storage.folders import home_folder
from voicegame.storage.roster import put_roster, stored_roster
from voicegame.storage.save_format import Damaged
from voicegame.storage.settings import SettingsFile
from voicegame.storage.traces import remove_drafts, remove_traces
from voicegame.table.match import Match
from voicegame.table.old_game import OldGame

SECOND_COPY = "another copy is running"


class Home:
    def __init__(self, second_copy: bool = False) -> None:
        self.notices: list[Notice] = []  # still to be told
        self.folder = home_folder()
        self.database = Database(self.folder, self.notices.append, read_only=second_copy)
        self.games = games.GameList(self.database)
        self._arrivals = importing.Arrivals(self.folder, self.notices.append)
        self._settings_file = SettingsFile(lambda text: self.notices.append(Notice(text)))
        self._second_copy = second_copy  # it must not touch what the first copy saves
        self._troubles = {"game": SECOND_COPY} if second_copy else {}  # the causes, by what is not being saved
        self._trouble_told = False
        self._due: dict[object, Change] = {}  # for the next commit, in order
        self._game_id = _new_id()  # of the game on the table or on offer, or that was there last
        self._match: Match | None = None
        self._settings, self._roster = Settings(), Roster()  # as last kept

    @property
    def unsaved(self) -> str:
        """Why something is not being saved, for as long as it isn't."""
        if cause := self._troubles.get("game"):
            return f"This game is not being saved ({cause})."
        return f"The settings are not being saved ({cause})." if (cause := self._troubles.get("settings")) else ""

    def open(self) -> tuple[Settings, Match | None]:
        """The settings, and the game that can be resumed."""
        self._roster = nobody = Roster()
        self._game_id = _new_id()
        with self._telling_trouble("game"):
            self._game_id = self._read_afresh() or self._game_id
        arrivals = [] if self._second_copy else self._arrivals.waiting(at_start=True)
        self._settings = self._settings_file.load(importing.names_in(self._roster, arrivals))
        if self._roster is nobody:
            self._keep_roster(self._with_roster(self._settings, importing.first_roster(self._settings)).roster)
        if not self._second_copy:
            self._take_in(arrivals, at_start=True)
            with self._telling_trouble("game"):
                remove_drafts(self.folder)
                self.database.replaced()  # raises if it was the copy that we read
        self._match = next((game.match for game in self.games.listed if game.id == self._game_id), None)
        return self._with_roster(self._settings, self._roster), self._match

    def restore(self, content: bytes) -> tuple[Settings, Match | None]:
        """From a backup; it gives what `open` gives. Raises Problem."""
        with self.refusing():
            kept = backup.restore(self.database, content)
        self._due.clear()
        self.notices.append(Notice(f"The backup is restored. What was here before is kept as {kept}."))
        return self.open()

    def catch_up(self, settings: Settings) -> Settings:
        """Takes in what has been put into the folder meanwhile. The game on the table stays."""
        if self._second_copy:
            return settings
        before = self._roster
        with self._telling_trouble("game"):
            if self.database.replaced():
                self._read_afresh()
                self._game_id, self._match = _new_id(), None  # the newcomer may have this game at another move
        self._take_in(self._arrivals.waiting(at_start=False), at_start=False)
        return settings if self._roster is before else self._with_roster(settings, self._roster)

    def old_games(self, besides_the_latest: bool) -> tuple[OldGame, ...]:
        """Newest first. The latest game is one of them from when it is turned down."""
        return tuple(game for game in self.games.listed if not (besides_the_latest and game.id == self._game_id))

    def begin_game(self) -> None:
        if self._match and self._match.unfinished and not self._second_copy and not self._troubles.get("game"):
            text = 'Your unfinished game is kept. To finish it, say "go back to the old game".'
            self.notices.append(Notice(text, "I'm keeping the old game for later."))
        self._game_id, self._match = _new_id(), None

    def reopen(self, game: OldGame) -> None:
        self._game_id, self._match = game.id, None

    def also(self, change: Change, key: object = None) -> None:
        """Adds a change to the next commit, in place of one with the same key."""
        self._due.pop(key, None)
        self._due[key or object()] = change

    def keep(self, settings: Settings, match: Match | None) -> None:
        """One commit of all that has changed. What can't be written now is tried again next time."""
        if settings.roster != self._roster:
            self._keep_roster(settings.roster)
        if match and match != self._match:
            self._match = match
            self._keep_game(OldGame(self._game_id, time.time(), match), latest=True)
        if self._second_copy:
            return
        saved = self._commit()
        bests_moved = saved and bool(self._settings_file.solo_bests)
        if bests_moved or replace(settings, roster=Roster()) != self._settings:
            with self._telling_trouble("settings"):
                self._settings_file.save(settings, drop_solo_bests=bests_moved)
                self._settings = replace(settings, roster=Roster())
                self._troubles.pop("settings", None)

    def rename_player(self, old: str, new: str) -> None:
        self.also(_renaming(old, new))
        self.games.change_listed(_renamed(old, new))

    def delete_player(self, name: str, without: Settings) -> None:
        """Raises Problem if the name can't be taken out of every file."""

        def delete(db: Connection) -> None:
            _renaming(name, "")(db)
            put_roster(db, without.roster)

        words = self._roster.player(name).called
        with self.refusing():
            self.database.replaced()
            self._settings_file.save(without, forget=words)  # first, or the next start would seat them again
            self._settings = replace(without, roster=Roster())
        self.erase(delete, [*words, examples.MARK])
        self._roster = without.roster
        self.games.change_listed(_renamed(name, ""))

    def erase_voices(self, roster: Roster) -> None:
        """Leaves in the files only the examples that this roster keeps. Raises Problem."""
        self.erase(lambda db: put_roster(db, roster), [examples.MARK])
        self._roster = roster

    def delete_game(self, game: OldGame) -> None:
        """Raises Problem."""
        self.erase(lambda db: games.delete(db, game.id))
        self.games.listed = [each for each in self.games.listed if each.id != game.id]

    def erase(self, change: Change, words: Collection[str] = ()) -> None:
        """Deletes now and for good, with every file set aside that has one of the words. Raises Problem."""
        with self.refusing():
            self.database.replaced()
            if words:
                remove_traces(self.folder, words)
            self.database.erase(_in_turn(*self._due.values(), change))
            self._due.clear()

    @contextlib.contextmanager
    def refusing(self) -> Iterator[None]:
        """For what is no use unless it reaches the disk: raises Problem if it doesn't."""
        if self._second_copy:
            raise Problem("Another copy of the game is running, and only that one can save. Do it there.")
        try:
            yield
        except (OSError, Damaged) as error:
            raise Problem(f"I can't use the files in {self.folder} ({_cause(error)}). {_remedy(error)}") from None

    def _with_roster(self, settings: Settings, roster: Roster) -> Settings:
        roster = with_everybody(roster, settings.lineup)
        return replace(settings, roster=importing.with_solo_bests(roster, self._settings_file.solo_bests))

    def _read_afresh(self) -> str | None:
        """Gives the id of the game that was on the table last."""
        self.database.begin_afresh()
        if (roster := self.database.read(stored_roster)) is None:
            self._keep_roster(self._roster)
        elif "roster" in self._due:
            self._keep_roster(importing.joined(self._roster, roster))
        else:
            self._roster = roster
        if self._second_copy:
            return None
        self.games.read_afresh(still_due=self._due)
        return self.database.read(games.latest)

    def _take_in(self, arrivals: list[importing.Arrival], at_start: bool) -> None:
        """The files go only when one commit holds them all."""
        with self._telling_trouble("game"):
            for arrival in self._arrivals.not_yet_taken(arrivals, self.database):
                if isinstance(arrival.holds, Roster):
                    self._keep_roster(importing.joined(self._roster, arrival.holds))
                elif arrival.holds.unfinished:
                    self._keep_roster(with_everybody(self._roster, arrival.holds.lineup))
                    latest = at_start and arrival.path.name == importing.GAME_IN_PLAY
                    self._keep_game(game := OldGame(_new_id(), arrival.written, arrival.holds), latest)
                    self._game_id = game.id if latest else self._game_id
                self.also(arrival.mark)
            if arrivals and self._commit():
                self._arrivals.remove(arrivals, self.database)

    def _keep_roster(self, roster: Roster) -> None:
        self._roster = roster
        self.also(lambda db: put_roster(db, roster), "roster")

    def _keep_game(self, game: OldGame, latest: bool) -> None:
        self.games.put_first(game)
        self.also(lambda db: games.put(db, game, latest), game.id)

    def _commit(self) -> bool:
        with self._telling_trouble("game"):
            if self._due or "game" in self._troubles:
                self.database.write(_in_turn(*self._due.values()))
                self._due.clear()
            self._troubles.pop("game", None)
        return "game" not in self._troubles

    @contextlib.contextmanager
    def _telling_trouble(self, what: str) -> Iterator[None]:
        try:
            yield
        except (OSError, Damaged) as error:
            if self._second_copy:
                return
            self._troubles[what] = _cause(error)
            if not self._trouble_told:
                self._trouble_told = True
                text = f"I can't save the {what} in {self.folder} ({_cause(error)}), but you can play on."
                self.notices.append(
                    Notice(f"{text} {_remedy(error)}", f"I can't save the {what}, but you can play on.")
                )


def _renamed(old: str, new: str) -> Callable[[Match], Match]:
    return lambda match: replace(match, lineup=renamed_in(match.lineup, old, new))


def _renaming(old: str, new: str) -> Change:
    return _in_turn(lambda db: games.rewrite(db, old, _renamed(old, new)), lambda db: schema.rename_rows(db, old, new))


def _in_turn(*changes: Change) -> Change:
    return lambda db: [change(db) for change in changes]


def _new_id() -> str:
    return secrets.token_hex(8)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error) or "a file is damaged"


def _remedy(error: Exception) -> str:
    if isinstance(error, TooNewFile):
        return "Update the game, or move that file out of the folder to go on without it."
    return "Free some space, close any program that holds the files, and check their permissions."
