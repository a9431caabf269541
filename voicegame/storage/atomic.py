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


def write_atomically(path: Path, content: str | bytes, encoding: str = "utf-8") -> None:
    """Afterwards the file holds all of the old content or all of the new. Raises OSError."""
    data = content.replace("\n", os.linesep).encode(encoding) if isinstance(content, str) else content
    path = Path(os.path.realpath(path))  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    _sweep_once(path)
    for _ in range(ATTEMPTS - 1):
        with contextlib.suppress(FileNotFoundError):  # a copy of the game that was just starting swept our draft away
            return _replace(path, data)
    return _replace(path, data)


def set_aside(path: Path, label: str) -> Path:
    """Rename game.json to game-LABEL.json, or game-LABEL-2.json if that is taken. Raises OSError."""
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    places = (path.with_name(f"{path.stem}-{label}{ending}{path.suffix}") for ending in endings)
    free = next(place for place in places if not os.path.lexists(place))
    return when_free(lambda: path.rename(free))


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
            file.flush()
            os.fsync(descriptor)
        when_free(lambda: draft.replace(path))
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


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
