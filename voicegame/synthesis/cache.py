"""Narration that has been rendered, in memory and on disk. Each forgets what was used longest ago."""

import contextlib
import hashlib
import os
import threading
import zlib
from collections import OrderedDict
from pathlib import Path

MEMORY_BYTES = 6_000_000
DISK_BYTES = 80_000_000
EDITION = 5  # raise it when a change to this package makes the same text sound different


def cache_key(*parts: object) -> str:
    return hashlib.sha256(ascii((EDITION, *parts)).encode()).hexdigest()[:32]


class NarrationCache:
    """A disk that is full, read-only or damaged only makes it forgetful."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._recent: OrderedDict[str, bytes] = OrderedDict()
        self._lock = threading.Lock()
        self._room_on_disk = 0
        with contextlib.suppress(
            OSError
        ):  # only now: a deletion removes it, and "I've forgotten Maya" must not be kept
            folder.mkdir(0o700, parents=True, exist_ok=True)

    @property
    def is_empty(self) -> bool:
        with contextlib.suppress(OSError), os.scandir(self._folder) as files:
            return next(files, None) is None
        return True

    def get(self, key: str) -> bytes | None:
        with self._lock:
            if key in self._recent:
                self._recent.move_to_end(key)
                return self._recent[key]
        try:
            stored = (self._folder / key).read_bytes()
        except OSError:
            return None
        sound = stored[4:]
        if stored[:4] != _checksum(sound):  # cut short by a kill, or another copy of the game is writing it
            return None
        with contextlib.suppress(OSError):
            os.utime(self._folder / key)
        self._remember(key, sound)
        return sound

    def put(self, key: str, sound: bytes) -> None:
        self._remember(key, sound)
        with contextlib.suppress(OSError):
            self._room_on_disk -= (self._folder / key).write_bytes(_checksum(sound) + sound)
            if self._room_on_disk < 0:
                self._make_room()

    def _remember(self, key: str, sound: bytes) -> None:
        with self._lock:
            self._recent[key] = sound
            while sum(map(len, self._recent.values())) > MEMORY_BYTES:
                self._recent.popitem(last=False)

    def _make_room(self) -> None:
        files = sorted(((path.stat(), path) for path in self._folder.iterdir()), key=lambda file: file[0].st_mtime)
        used = sum(stat.st_size for stat, _ in files)
        for stat, path in files:
            if used <= 0.9 * DISK_BYTES:
                break
            path.unlink(missing_ok=True)
            used -= stat.st_size
        self._room_on_disk = DISK_BYTES - used


def _checksum(sound: bytes) -> bytes:
    return zlib.crc32(sound, 1).to_bytes(4)
