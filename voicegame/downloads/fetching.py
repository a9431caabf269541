"""Fetches a model. It is put together in a folder of its own, which takes the model's name only when all is well."""

import contextlib
import hashlib
import os
import shutil
import tempfile
import time
import zipfile
from pathlib import Path

from voicegame.downloads.causes import WRONG_FILE
from voicegame.downloads.model_list import Model, ModelFile, write_receipt
from voicegame.downloads.progress import Progress
from voicegame.downloads.sources import SourceFailed, fetch, name_of
from voicegame.problem import Problem
from voicegame.storage.atomic import when_free

ABANDONED_SECONDS = 3600
UNFINISHED = "unfinished-"
SCANNER_WAITS = (0.1, 0.2, 0.5, 1.0, 2.0, 4.0)  # it takes seconds over a model


def download(model: Model) -> None:
    shelf = model.path.parent
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        _sweep(shelf)
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=shelf, ignore_cleanup_errors=True) as scratch:
            folder = Path(scratch, "model")
            folder.mkdir()
            for file in model.files:
                _fetch_from_any_source(model, file, folder / file.name)
                if file.unpack:
                    _unpack(folder / file.name, file.unpack, model)
            write_receipt(folder)
            when_free(lambda: _put_in_place(folder, model), SCANNER_WAITS)
    except OSError as error:
        raise Problem(
            f"Can't store {model.title} in {shelf}: {error.strerror or error}. "
            "Make room there, or set VOICEGAME_CACHE to another folder."
        ) from error


def _sweep(shelf: Path) -> None:
    """Remove what a killed download left, but not what another copy of the game is writing."""
    for scratch in shelf.glob(UNFINISHED + "*"):
        with contextlib.suppress(OSError):
            touched = max(path.stat().st_mtime for path in (scratch, *scratch.rglob("*")))
            if time.time() - touched > ABANDONED_SECONDS:
                shutil.rmtree(scratch)


def _fetch_from_any_source(model: Model, file: ModelFile, target: Path) -> None:
    failures = []
    for source in file.sources:
        try:
            with Progress(model.title, file.size) as progress:
                fetch(source, target, file.size, progress.reach)
            return _check(target, file)
        except SourceFailed as failure:
            failures.append((name_of(source), failure.cause))
    causes = dict.fromkeys(f"{name} {cause.what}" for name, cause in failures)
    remedies = dict.fromkeys(cause.remedy for _, cause in failures)
    raise Problem(
        f"Can't download {model.title}: {'; '.join(causes)}. {' '.join(remedies)} Then run `voicegame setup`."
    )


def _check(target: Path, file: ModelFile) -> None:
    with target.open("r+b") as fetched:
        os.fsync(fetched.fileno())
        if hashlib.file_digest(fetched, "sha256").hexdigest() != file.sha256:
            raise SourceFailed(WRONG_FILE)


def _unpack(archive: Path, inner_folder: str, model: Model) -> None:
    with zipfile.ZipFile(archive) as members:
        for member in members.infolist():
            name = member.filename.replace("\\", "/")
            if ".." in name.split("/"):
                raise Problem(f"The archive of {model.title} holds a stray file, {name!r}. Update the game.")
            if name.startswith(inner_folder + "/") and not member.is_dir():
                member.filename = name.removeprefix(inner_folder + "/")
                members.extract(member, archive.parent)
    archive.unlink()


def _put_in_place(folder: Path, model: Model) -> None:
    try:
        if not model.is_whole():
            with contextlib.suppress(FileNotFoundError):
                model.path.rename(folder.with_name("damaged"))
            folder.rename(model.path)
    except OSError:
        if not model.is_whole():  # else another copy of the game got there first
            raise
