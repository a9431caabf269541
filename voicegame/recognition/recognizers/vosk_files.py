"""Opens a Vosk model's folder. A damaged file crashes Vosk, so the files are checked first."""

import atexit
import contextlib
import json
import os
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import threading
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import vosk

from voicegame.language.everyday import everyday_words
from voicegame.problem import Problem
from voicegame.processes.starting import module_command

_GRAPH, _SENTENCES, _SYMBOLS = "graph/HCLr.fst", "graph/Gr.fst", "graph/disambig_tid.int"
_NEEDED = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", _GRAPH, _SENTENCES, _SYMBOLS)
_PARTS = ("am", "conf", "graph", "ivector")
_USUAL_MODEL = 0x4D06DFC4  # the CRC-32 of vosk-model-small-en-us-0.15, which needs no trial
_USUAL_GRAPH, _USUAL_SYMBOLS = 0xD63B5CD0, list(range(10015, 10032))
_USUAL_WORDS = slice(65, 2_983_178)  # the bytes of its sentences that hold the table of words
_REMEDY = "Unzip vosk-model-small-en-us-0.15 again, or name no model and run `voicegame setup`."
_SETTINGS = {
    # The model's own beams keep hardly any reading but the best, and the decider weighs the runners-up.
    "conf/model.conf": b"\n--beam=13.0\n--lattice-beam=9.0\n",
    # Vosk's dither is random, so the same sound would not always be heard alike. The decoder adds its own.
    "conf/mfcc.conf": b"\n--dither=0\n",
}


def open_model(folder: Path) -> Any:
    vosk.SetLogLevel(-2)
    damaged = Problem(f"The speech model in {folder} is damaged, or is not one that Vosk accepts. {_REMEDY}")
    try:
        _check_names(folder)
        with tempfile.TemporaryDirectory(prefix="voicegame-", ignore_cleanup_errors=True) as scratch, _delaying_exit():
            usual = _checksum(folder, _files(folder)) == _USUAL_MODEL
            ours = _with_our_settings(folder, Path(scratch), usual)
            if not (usual or (_has_symbols(folder) and _survives_trial(ours))):
                raise damaged
            try:
                return _load(ours)
            except Exception as error:  # Vosk raises nothing more exact
                raise damaged from error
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


def _check_names(folder: Path) -> None:
    for name in _NEEDED:
        if not (folder / name).is_file():
            raise Problem(f"The folder {folder} is not a small Vosk model: it has no {name}. {_REMEDY}")


def _has_symbols(folder: Path) -> bool:
    """A missing one crashes Vosk only when a word needs it, which a trial may never meet."""
    symbols = (folder / _SYMBOLS).read_bytes().split()
    if not (symbols and all(each.isdigit() and len(each) < 10 for each in symbols)):
        return False
    numbers = list(map(int, symbols))
    return numbers == (_USUAL_SYMBOLS if _checksum(folder, [_GRAPH]) == _USUAL_GRAPH else sorted(numbers))


def _files(folder: Path) -> list[str]:
    paths = (path for part in _PARTS for path in (folder / part).rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _checksum(folder: Path, names: list[str]) -> int:
    checksum = 0
    for name in names:
        with (folder / name).open("rb") as file:
            while block := file.read(1 << 20):
                checksum = zlib.crc32(block, checksum)
    return checksum


def _survives_trial(folder: Path) -> bool:
    command = module_command(__name__, os.fspath(folder))
    grammar = json.dumps(sorted(everyday_words())).encode()
    try:
        trial = subprocess.run(command, input=grammar, capture_output=True, timeout=120)
    except subprocess.TimeoutExpired:
        return False
    return trial.returncode == 0


def _with_our_settings(folder: Path, scratch: Path, usual: bool) -> Path:
    """Vosk reads its settings only from the model's folder, so it is shown a folder of links."""
    for name in _files(folder):
        source, link = (folder / name).resolve(), scratch / name
        link.parent.mkdir(parents=True, exist_ok=True)
        if name in _SETTINGS:
            link.write_bytes(source.read_bytes() + _SETTINGS[name])
            continue
        if usual and name == _SENTENCES:
            link.write_bytes(_only_its_words(source))
            continue
        try:
            link.symlink_to(source)
        except OSError:  # Windows lets few users make links
            shutil.copyfile(source, link)
    return scratch


def _only_its_words(sentences: Path) -> bytes:
    """An empty graph with the same table of words. The game brings its own sentences, and Vosk's take 35 MB."""
    with sentences.open("rb") as file:
        start = file.read(_USUAL_WORDS.stop)
    kinds = b"".join(struct.pack("<i", len(kind)) + kind for kind in (b"vector", b"standard"))
    # OpenFst's header: its version, that only the output has a table, no properties, no start, no states, no arcs.
    return start[:4] + kinds + struct.pack("<iiQqqq", 2, 2, 0, -1, 0, 0) + start[_USUAL_WORDS]


def _load(folder: Path) -> Any:
    if os.name != "nt" or os.fspath(folder).isascii():
        return vosk.Model(os.fspath(folder))
    with contextlib.chdir(folder):  # on Windows, Vosk can't open a path with other letters
        return vosk.Model(".")


if __name__ == "__main__":  # the trial
    on_trial = vosk.KaldiRecognizer(_load(Path(sys.argv[1])), 16000, sys.stdin.read())
    on_trial.AcceptWaveform(random.Random(0).randbytes(32000))
    on_trial.FinalResult()
