"""Changes to files that a kill or a power cut can't leave half done."""

import contextlib
import glob
import itertools
import os
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

UNFINISHED = ".unfinished"
ATTEMPTS = 3
WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)  # in seconds, between tries at a file that another program holds
_HELD = (5, 32, 33)  # Windows: access denied, sharing violation, lock violation

T = TypeVar("T")


class TooNewFile(OSError):
    def __init__(self, path: Path) -> None:
        super().__init__(None, f"{path.name} is from a newer release, and is left as it is")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Afterwards the file holds all of the old content or all of the new. Raises OSError."""
    data = content.replace("\n", os.linesep).encode() if isinstance(content, str) else content
    path = Path(os.path.realpath(path))  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    _sweep_once(path)
    for _ in range(ATTEMPTS - 1):
        with contextlib.suppress(FileNotFoundError):  # a copy of the game that was just starting swept our draft away
            return _replace(path, data)
    return _replace(path, data)


def put_in_place(draft: Path, path: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    when_free(lambda: draft.replace(path))
    _sync_folder(path.parent)


def set_aside(path: Path, label: str) -> Path:
    """Rename game.json to game-LABEL.json. Raises OSError."""
    free = free_name(path.with_stem(f"{path.stem}-{label}"))
    return when_free(lambda: path.rename(free))


def free_name(path: Path) -> Path:
    """game.json, or game-2.json if that is taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(place for place in itertools.chain([path], numbered) if not os.path.lexists(place))


def when_free(action: Callable[[], T], waits: tuple[float, ...] = WAITS) -> T:
    """On Windows, a virus scanner or the search index holds a new file for a moment, and it can't be renamed."""
    for seconds in waits:
        try:
            return action()
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD:
                raise
        time.sleep(seconds)
    return action()


def _replace(path: Path, data: bytes) -> None:
    descriptor, name = tempfile.mkstemp(UNFINISHED, f".{path.name}.", path.parent)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
        put_in_place(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


@cache
def _sweep_once(path: Path) -> None:
    """Remove the drafts of runs that were killed while writing."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*{UNFINISHED}"):
        with contextlib.suppress(OSError):
            draft.unlink()


def _sync_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows and some network drives can't
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
