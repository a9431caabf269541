"""Fetches a model. It is put together in a folder of its own, which takes the model's name only when all is well."""

import contextlib
import hashlib
import os
import shutil
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlsplit

import requests
from tqdm import tqdm

from voicegame.downloads.model_list import Model, ModelFile, write_receipt
from voicegame.problem import Problem

CONNECT_SECONDS = 4.0
STALL_SECONDS = 30.0
ABANDONED_SECONDS = 3600
UNFINISHED = "unfinished-"


class SourceFailed(Exception):
    """The message ends a sentence that starts with the source's host."""


def download(model: Model) -> None:
    shelf = model.path.parent
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        _sweep(shelf)
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=shelf, ignore_cleanup_errors=True) as scratch:
            folder = Path(scratch, model.folder)
            folder.mkdir()
            for file in model.files:
                _fetch_from_any_source(model, file, folder / file.name)
                if file.name.endswith(".zip"):
                    _unpack(folder / file.name, model)
            write_receipt(folder)
            _put_in_place(folder, model)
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
    for url in file.sources:
        try:
            return _fetch(url, file, target, model.title)
        except (SourceFailed, requests.RequestException) as error:
            failures.append(f"{urlsplit(url).hostname} {_cause(error)}")
    raise Problem(
        f"Can't download {model.title}: {'; '.join(failures)}. Check the internet connection and run `voicegame setup`."
    )


def _cause(error: Exception) -> str:
    match error:
        case SourceFailed():
            return str(error)
        case requests.exceptions.SSLError():
            return "has a certificate that this computer doesn't trust (is its clock right?)"
        case requests.exceptions.ChunkedEncodingError():
            return "broke off"
    return "doesn't answer"


def _fetch(url: str, file: ModelFile, target: Path, title: str) -> None:
    checksum = hashlib.sha256()
    with requests.get(url, stream=True, timeout=(CONNECT_SECONDS, STALL_SECONDS)) as response:
        if not response.ok:
            raise SourceFailed(f"answered with error {response.status_code}")
        with target.open("wb") as out, _progress_bar(title, file.size) as bar:
            for block in response.iter_content(1 << 16):
                if out.tell() + len(block) > file.size:
                    raise SourceFailed("sent a file that is too big")
                out.write(block)
                checksum.update(block)
                bar.update(len(block))
            out.flush()
            os.fsync(out.fileno())
    if checksum.hexdigest() != file.sha256:
        raise SourceFailed("sent a file with the wrong checksum")


def _progress_bar(title: str, size: int) -> "tqdm[NoReturn]":
    return tqdm(
        desc=f"Fetching {title}",
        total=size,
        unit="B",
        unit_scale=True,
        bar_format="{desc} {percentage:3.0f}% |{bar}| {n_fmt}B of {total_fmt}B",
        mininterval=0.5 if sys.stderr.isatty() else 10,
        disable=size < 100_000,
    )


def _unpack(archive: Path, model: Model) -> None:
    """The archive holds one folder, named as the model's is, so it unpacks into the folder that it lies in."""
    with zipfile.ZipFile(archive) as members:
        for name in members.namelist():
            top, *rest = name.replace("\\", "/").split("/")
            if top != model.folder or ".." in rest:
                raise Problem(f"The archive of {model.title} holds a stray file, {name!r}. Update the game.")
        members.extractall(archive.parent.parent)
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
