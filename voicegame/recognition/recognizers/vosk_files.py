"""Opens a Vosk model's folder. A damaged file crashes Vosk, so the files are checked first."""

import atexit
import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import vosk

from voicegame.problem import Problem

_NEEDED = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")
_PARTS = ("am", "conf", "graph", "ivector")
_USUAL_MODEL = 0x4D06DFC4  # the CRC-32 of vosk-model-small-en-us-0.15, which needs no trial
_REMEDY = "Unzip vosk-model-small-en-us-0.15 again, or name no model and run `voicegame setup`."
_TRIAL = """
import vosk
recognizer = vosk.KaldiRecognizer(vosk.Model("."), 16000, '["roll"]')
recognizer.AcceptWaveform(bytes(16000))
recognizer.FinalResult()
"""
_SETTINGS = {
    # The model's own beams keep hardly any reading but the best, and the decider weighs the runners-up.
    "conf/model.conf": b"\n--beam=13.0\n--lattice-beam=9.0\n",
    # Vosk's dither is random, so the same sound would not always be heard alike. The decoder adds its own.
    "conf/mfcc.conf": b"\n--dither=0\n",
}


def open_model(folder: Path) -> Any:
    vosk.SetLogLevel(-2)
    try:
        _check(folder)
        with tempfile.TemporaryDirectory(prefix="voicegame-", ignore_cleanup_errors=True) as scratch, _delaying_exit():
            return _load(_with_our_settings(folder, Path(scratch)))
    except OSError as error:
        raise Problem(f"The speech model in {folder} can't be opened ({error.strerror}). {_REMEDY}") from error


@contextlib.contextmanager
def _delaying_exit() -> Iterator[None]:
    """A program that ends while another thread loads would take the links away under Vosk, which then complains."""
    done = threading.Event()
    atexit.register(done.wait, 2)
    try:
        yield
    finally:
        done.set()


def _check(folder: Path) -> None:
    for name in _NEEDED:
        if not (folder / name).is_file():
            raise Problem(f"The folder {folder} is not a small Vosk model: it has no {name}. {_REMEDY}")
    if _checksum(folder) != _USUAL_MODEL and not _survives_trial(folder):
        raise Problem(f"The speech model in {folder} is damaged. {_REMEDY}")


def _files(folder: Path) -> list[str]:
    paths = (path for part in _PARTS for path in (folder / part).rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _checksum(folder: Path) -> int:
    checksum = 0
    for name in _files(folder):
        with (folder / name).open("rb") as file:
            while block := file.read(1 << 20):
                checksum = zlib.crc32(block, checksum)
    return checksum


def _survives_trial(folder: Path) -> bool:
    try:  # -P keeps the model's folder off the import path
        trial = subprocess.run([sys.executable, "-P", "-c", _TRIAL], cwd=folder, capture_output=True, timeout=120)
    except subprocess.TimeoutExpired:
        return False
    return trial.returncode == 0


def _with_our_settings(folder: Path, scratch: Path) -> Path:
    """Vosk reads its settings only from the model's folder, so it is shown a folder of links."""
    for name in _files(folder):
        source, link = (folder / name).resolve(), scratch / name
        link.parent.mkdir(parents=True, exist_ok=True)
        if name in _SETTINGS:
            link.write_bytes(source.read_bytes() + _SETTINGS[name])
            continue
        try:
            link.symlink_to(source)
        except OSError:  # Windows lets few users make links
            shutil.copyfile(source, link)
    return scratch


def _load(folder: Path) -> Any:
    if os.name != "nt" or os.fspath(folder).isascii():
        return vosk.Model(os.fspath(folder))
    with contextlib.chdir(folder):  # on Windows, Vosk can't open a path with other letters
        return vosk.Model(".")
