"""A backup is a zip file of the database, the settings and the family's own themes."""

import io
import os
import zipfile
import zlib
from pathlib import Path

from voicegame.problem import Problem
from voicegame.storage.atomic import TooNewFile, free_name, write_atomically
from voicegame.storage.database import DATABASE, Database
from voicegame.storage.examples import without_examples
from voicegame.storage.importing import files_like
from voicegame.storage.roster import stored_roster
from voicegame.storage.save_format import Damaged
from voicegame.storage.settings import SETTINGS
from voicegame.themes.picture import IMAGE_SUFFIXES

MOST_MEGABYTES = 500  # unpacked
MOST_BYTES = MOST_MEGABYTES * 1024**2
TOO_LARGE = f"A backup holds at most {MOST_MEGABYTES} MB."
NOT_A_BACKUP = "That is not a backup of this game, or it is damaged. Choose a file that Save a backup has made."
NEWER = "That backup is from a newer release. Update the game first."


def backup_of(database: Database) -> bytes:
    """Raises OSError or Problem."""
    files = {DATABASE: without_examples(database.content()), **_other_files(database.path.parent)}
    if sum(map(len, files.values())) > MOST_BYTES:
        raise Problem(f"{TOO_LARGE} Copy the folder {database.path.parent} instead.")
    return _packed(files, zipfile.ZIP_DEFLATED)


def restore(database: Database, backup: bytes) -> Path:
    """Gives the file that keeps what was there before. Raises OSError or Problem."""
    folder, files = database.path.parent, _unpacked(backup)
    try:
        with database.replacing(files.pop(DATABASE), check=stored_roster):
            present = {path.name: path.read_bytes() for path in files_like(folder, [DATABASE])} | _other_files(folder)
            kept = free_name(folder / "before-restore.zip")
            write_atomically(kept, _packed(present, zipfile.ZIP_STORED))  # so that a deletion can see whom it names
            for name, content in files.items():
                write_atomically(folder / name, content)
    except TooNewFile:
        raise Problem(NEWER) from None
    except Damaged:
        raise Problem(NOT_A_BACKUP) from None
    return kept


def _other_files(folder: Path) -> dict[str, bytes]:
    names = (path.relative_to(folder).as_posix() for path in files_like(folder, [SETTINGS, "themes/**/*"]))
    return {name: (folder / name).read_bytes() for name in names if _belongs(name)}


def _belongs(name: str) -> bool:
    among_themes = Path(os.path.normpath(name)).parts[:1] == ("themes",)
    return name in (DATABASE, SETTINGS) or (among_themes and name.lower().endswith((".txt", *IMAGE_SUFFIXES)))


def _packed(files: dict[str, bytes], compression: int) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def _unpacked(backup: bytes) -> dict[str, bytes]:
    """A Mac unpacks what it downloads, and zips it again inside a folder."""
    try:
        with zipfile.ZipFile(io.BytesIO(backup)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MOST_BYTES:
                raise Problem(f"{TOO_LARGE} Check that it is the right file.")
            top = min((name for name in archive.namelist() if Path(name).name == DATABASE), key=len)[: -len(DATABASE)]
            names = (name.removeprefix(top) for name in archive.namelist() if name.startswith(top))
            return {name: archive.read(top + name) for name in names if _belongs(name)}
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, RuntimeError, OSError):
        raise Problem(NOT_A_BACKUP) from None
