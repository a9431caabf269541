"""Only one copy of the game may save. It holds a lock, and leaves a note by which a later start finds it."""

import contextlib
import json
import os
from dataclasses import dataclass
from typing import Self

from filelock import FileLock, Timeout

from voicegame.storage.folders import home_folder

VERSION = 1
ENDING_SECONDS = 5


@dataclass(frozen=True)
class OtherCopy:
    process: int | None = None  # None when it left no note
    board: str | None = None  # its address
    board_is_coming: bool = False


class SingleCopy:
    def __init__(self, with_board: bool) -> None:
        self.other: OtherCopy | None = None  # the copy that was there first
        self.ended_a_suspended_copy = False
        self._with_board = with_board
        self._lock_file = home_folder() / "lock"
        self._note = home_folder() / "running.json"
        self._lock = FileLock(self._lock_file)  # the system frees it, even after a kill

    def __enter__(self) -> Self:
        if not self._acquire(0):
            other = self._read_note()
            self.ended_a_suspended_copy = self._end_if_suspended(other) and self._acquire(ENDING_SECONDS)
            self.other = None if self.ended_a_suspended_copy else other
        self._write_note(None, self._with_board)
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(OSError):
            if self._lock.is_locked:
                self._note.unlink()
        with contextlib.suppress(OSError):
            self._lock.release()

    def publish_board(self, url: str | None) -> None:
        """None when the board could not be started."""
        self._write_note(url, False)

    def _acquire(self, seconds: float) -> bool:
        """False only when another copy has the lock."""
        try:
            self._lock_file.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(timeout=seconds)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass  # some network drives have no locks, and a folder that can't be written is told of on saving
        return True

    def _write_note(self, board: str | None, board_is_coming: bool) -> None:
        note = {"version": VERSION, "process": os.getpid(), "board": board, "board_is_coming": board_is_coming}
        with contextlib.suppress(OSError):
            if self._lock.is_locked:
                self._note.write_text(json.dumps(note), "utf-8")

    def _read_note(self) -> OtherCopy:
        with contextlib.suppress(OSError, ValueError):
            match json.loads(self._note.read_bytes()):
                case {"process": int(process), "board": str(board)} if board.startswith("http://127.0.0.1:"):
                    return OtherCopy(process, board)
                case {"process": int(process), "board_is_coming": bool(coming)}:
                    return OtherCopy(process, None, coming)
        return OtherCopy()

    def _end_if_suspended(self, other: OtherCopy) -> bool:
        """Ctrl-Z leaves a copy that looks closed. It has saved every move, so ending it loses nothing."""
        import psutil  # a first copy's start doesn't wait for it

        if other.process is None:
            return False
        try:
            process = psutil.Process(other.process)
            if process.status() != psutil.STATUS_STOPPED:
                return False
            if os.path.realpath(self._lock_file) not in (file.path for file in process.open_files()):
                return False  # the note is stale, and the number is now another program's
            process.kill()  # asked politely, it would be stopped again as soon as it touched its terminal
        except (psutil.Error, ValueError, OverflowError):
            return False
        return True
