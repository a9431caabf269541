"""The database and its last good copy, to which every commit is made a second time.

No connection outlives a call, so a parent can copy or replace the file while the game runs.
"""

import contextlib
import os
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from voicegame.problem import Notice
from voicegame.storage import schema
from voicegame.storage.atomic import UNFINISHED, TooNewFile, put_in_place, set_aside
from voicegame.storage.save_format import Damaged

BUSY_SECONDS = 0.5
DATABASE = "family.sqlite3"

T = TypeVar("T")
Change = Callable[[Connection], object]  # it is run on each copy, so it must do the same each time


class Corrupt(Damaged):
    """The file itself, and not only what one row holds."""


class Database:
    """Every method raises OSError when the disk, or another program, won't let it."""

    def __init__(self, folder: Path, notice: Callable[[Notice], None], read_only: bool = False) -> None:
        self.path = folder / DATABASE
        self._copies = [folder / f"last-good-{version}.sqlite3" for version in range(len(schema.STEPS), 0, -1)]
        self._notice, self._read_only = notice, read_only
        self._revision: str | None = None  # of what we have read and written

    def read(self, query: Callable[[Connection], T]) -> T:
        """From the copy, while the database can't be read. Raises Damaged for a row that is damaged in both."""
        try:
            return self._on_the_database(query)
        except OSError:
            with contextlib.suppress(OSError, Damaged):
                return self._on_the_copy(query)
            raise

    def begin_afresh(self) -> None:
        """What is read from now on is what later commits build on."""
        self._revision = self.read(_revision)

    def replaced(self) -> bool:
        """Whether it holds something other than what we have read and written."""
        return self._on_the_database(_revision) != self._revision

    def write(self, change: Change) -> None:
        revision = secrets.token_hex(8)
        commit = self._commit(change, revision)
        self._on_the_database(commit)
        self._revision = revision
        try:
            with _connected(self._copies[0]) as db:
                db.execute("PRAGMA synchronous = OFF")  # a move waits for the disk only once
                commit(db)
        except (OSError, Damaged):
            self._renew_copy()

    def erase(self, change: Change) -> None:
        """Like `write`, but into a new file, so that no free page, journal or copy keeps what was deleted."""
        revision = secrets.token_hex(8)
        with self._drafting() as draft:
            self._on_the_database(lambda db: _copy(db, draft))
            with _connected(draft) as db:
                self._commit(change, revision)(db)
                db.execute("VACUUM")
            for copy in self._copies:
                _remove(copy)
            _install(draft, self.path)
        self._revision = revision
        self._renew_copy()

    def content(self) -> bytes:
        self._on_the_database(_check)
        return self.path.read_bytes()

    @contextlib.contextmanager
    def replacing(self, content: bytes, check: Change) -> Iterator[None]:
        """Checks the newcomer before the block, and puts it in place after. Raises Damaged too."""
        with self._drafting() as draft:
            draft.write_bytes(content)
            with _connected(draft, migrate=True) as db:
                _check(db)
                check(db)
            yield
            _install(draft, self.path)
        self._renew_copy()

    def _on_the_database(self, action: Callable[[Connection], T]) -> T:
        for from_copy in (True, False):
            with contextlib.suppress(Corrupt):
                if os.path.lexists(self.path):
                    return self._attempt(action)
            self._mend(from_copy)
        return self._attempt(action)

    def _attempt(self, action: Callable[[Connection], T]) -> T:
        try:
            with _connected(self.path, migrate=not self._read_only) as db:
                return action(db)
        except Corrupt:
            raise
        except Damaged as damage:  # one row or table: worth going over to the copy only if that has it whole
            try:
                self._on_the_copy(lambda db: _rehearse(db, action))
            except (OSError, Damaged):
                raise damage from None
            raise Corrupt from None

    def _mend(self, from_copy: bool) -> None:
        """Keeps the damaged file, and goes on from the last good copy, or else from nothing."""
        if self._read_only:
            raise OSError(f"{DATABASE} can't be used")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._drafting() as draft:
            from_copy &= any(map(os.path.lexists, self._copies))
            try:
                if from_copy:
                    self._on_the_copy(lambda db: _copy(db, draft))
            except Damaged:
                from_copy = False
            if not from_copy:
                draft.write_bytes(b"")
                with _connected(draft, new=True) as db:
                    schema.migrate(db, 0)
            lost = [self.path] if from_copy else [self.path, *self._copies]
            kept = [set_aside(path, "damaged") for path in lost if os.path.lexists(path)]
            _install(draft, self.path)
        if kept or from_copy:
            self._notice(_mended(self.path, kept, from_copy))

    def _on_the_copy(self, query: Callable[[Connection], T]) -> T:
        with _connected(next(filter(os.path.lexists, self._copies), self._copies[0])) as db:
            db.execute("PRAGMA query_only = ON")
            return query(db)

    def _commit(self, change: Change, revision: str) -> Change:
        before = self._revision

        def commit(db: Connection) -> None:
            db.execute("BEGIN IMMEDIATE")
            if _revision(db) != before:
                raise OSError(f"{self.path.name} has just been replaced")
            change(db)
            db.execute("UPDATE state SET revision = ?", (revision,))
            db.execute("COMMIT")

        return commit

    def _renew_copy(self) -> None:
        """If this fails, the copy stays as it was, and the next commit tries again."""
        with contextlib.suppress(OSError, Damaged), self._drafting() as draft:
            with _connected(self.path) as db:
                _copy(db, draft)
            _install(draft, self._copies[0])

    @contextlib.contextmanager
    def _drafting(self) -> Iterator[Path]:
        draft = self.path.with_name(f".{DATABASE}.{secrets.token_hex(4)}{UNFINISHED}")
        draft.touch(0o600)
        try:
            yield draft
        finally:
            _remove(draft)


@contextlib.contextmanager
def _connected(path: Path, migrate: bool = False, new: bool = False) -> Iterator[Connection]:
    """Closing it rolls back whatever is not committed."""
    try:
        if path.stat().st_size == 0 and not new:
            raise Corrupt
        # SQLite takes no host in an address, so a Windows share is spelled file:////host/share.
        address = path.absolute().as_uri().replace("file://", "file:////").replace("file://///", "file:///")
        with contextlib.closing(sqlite3.connect(f"{address}?mode=rw", BUSY_SECONDS, 0, None, uri=True)) as db:
            db.text_factory = lambda text: text.decode(errors="replace")
            db.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA trusted_schema = OFF")
            application, version = db.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
            if (application != schema.APPLICATION or version < 1) and not new:
                raise Corrupt
            if version > len(schema.STEPS):
                raise TooNewFile(path)
            if migrate and version < len(schema.STEPS):
                schema.migrate(db, version)
            yield db
    except sqlite3.DatabaseError as error:
        kind = getattr(error, "sqlite_errorname", "")
        if kind.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise Corrupt from error
        raise (Damaged if kind == "SQLITE_ERROR" else OSError)(str(error)) from error  # a table may have gone
    except UnicodeDecodeError as error:  # in SQLite's own words about a garbled table
        raise Corrupt from error


def _revision(db: Connection) -> str:
    match db.execute("SELECT rowid, revision FROM state").fetchall():
        case [(1, str(revision))]:
            return revision
    raise Corrupt


def _check(db: Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Corrupt
    _revision(db)


def _copy(db: Connection, draft: Path) -> None:
    _check(db)
    with contextlib.closing(sqlite3.connect(draft)) as target:
        db.backup(target)


def _rehearse(db: Connection, action: Change) -> None:
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as scratch:
        db.backup(scratch)
        action(scratch)


def _install(draft: Path, path: Path) -> None:
    _journal(path).unlink(missing_ok=True)  # it would be played back into the newcomer
    put_in_place(draft, path)


def _remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    _journal(path).unlink(missing_ok=True)


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _mended(path: Path, kept: list[Path], from_copy: bool) -> Notice:
    what = f"{path} was damaged. It is kept as {kept[0]}." if kept else f"{path} has gone."
    if from_copy:
        return Notice(
            f"{what} Here are the games and players of the last good copy.",
            "The saved games were damaged, so here is my last good copy.",
        )
    return Notice(
        f"{what} There is no good copy, so the game starts afresh. You can restore a backup on the parents' page.",
        "The saved games are damaged, so I've put them aside.",
    )
