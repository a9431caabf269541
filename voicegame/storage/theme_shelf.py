"""The themes that a family can choose from: the shipped ones, and the files in its own `themes` folder."""

import contextlib
import hashlib
import itertools
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from voicegame.problem import Problem
from voicegame.storage.atomic import write_atomically
from voicegame.storage.folders import themes_folder
from voicegame.themes.loading import SHIPPED, load_theme
from voicegame.themes.theme import Theme
from voicegame.themes.theme_file import read_theme
from voicegame.themes.writing import theme_text

_OUR_PHOTO = re.compile(r"[0-9a-f]{16}\.\w+")


@dataclass(frozen=True)
class Shelved:
    key: str  # as the settings have it: a shipped theme's name, or a file's
    theme: Theme | None
    trouble: str = ""  # why there is no theme

    @property
    def own(self) -> bool:
        return self.key not in SHIPPED


class ThemeShelf:
    def __init__(self) -> None:
        self.folder = themes_folder()

    def themes(self) -> list[Shelved]:
        return [self._shelved(key) for key in (*SHIPPED, *self._files())]

    def open(self, key: str) -> Theme:
        """The settings may also name a file anywhere else. Raises Problem."""
        shelved = next((file for file in self._files() if file in (key, f"{key}.txt")), None)
        return read_theme(self.folder / shelved) if shelved and key not in SHIPPED else load_theme(key)

    def free_key(self, title: str) -> str:
        keys = (f"{title} {number}.txt" if number > 1 else f"{title}.txt" for number in itertools.count(1))
        return next(key for key in keys if not os.path.lexists(self.folder / key))

    def place_for(self, photo: bytes, suffix: str) -> Path:
        return self.folder / "photos" / f"{hashlib.sha256(photo).hexdigest()[:16]}{suffix}"

    def save(self, key: str, theme: Theme, photos: Mapping[Path, bytes]) -> None:
        """The photos go first, so that a theme on the shelf always has them. Raises OSError."""
        path = self.folder / key
        for place, photo in photos.items():
            write_atomically(place, photo)
        write_atomically(path, theme_text(theme, self.folder))

    def delete(self, key: str) -> None:
        (self.folder / key).unlink(missing_ok=True)

    def remove_unused_photos(self, in_a_game: Callable[[str], bool]) -> None:
        """A photo stays while any file names it: a theme with a mistake will want it when it is mended."""
        photos = [photo for photo in self.folder.glob("photos/*") if _OUR_PHOTO.fullmatch(photo.name)]
        files = filter(Path.is_file, (self.folder / key for key in self._files() if photos))
        texts = b"".join(file.read_bytes() for file in files).replace(b"\0", b"").lower()  # UTF-16 too
        for photo in photos:
            if photo.stem.encode() not in texts and not in_a_game(photo.name):
                photo.unlink(missing_ok=True)

    def _files(self) -> list[str]:
        with contextlib.suppress(OSError):
            names = (path.name for path in self.folder.iterdir() if path.suffix.lower() == ".txt")
            return sorted((name for name in names if not name.startswith(".")), key=lambda name: Path(name).stem)
        return []

    def _shelved(self, key: str) -> Shelved:
        try:
            return Shelved(key, self.open(key))
        except Problem as problem:
            return Shelved(key, None, str(problem))
