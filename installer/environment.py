"""Makes .venv, with the libraries that the locks pin.

A stamp is written last, so a set-up that didn't end is done again, as is one for a moved or updated checkout.
"""

from __future__ import annotations

import contextlib
import hashlib
import importlib.util
import os
import re
import sys
import tempfile
from pathlib import Path
from typing import Callable, Iterator

from installer import commands, places, pythons
from installer.commands import NetworkFailed
from installer.console import Console, SetupFailed
from installer.places import python_in
from installer.system_packages import install_from_system
from voicegame.downloads.causes import UNTRUSTED

WHOLE = "whole"  # this file is missing from .venv while libraries are half written


def is_ready(lock: str) -> bool:
    """`lock` is "play", "test" or "bundle"."""
    venv = places.venv_for(lock)
    try:
        settings = (venv / "pyvenv.cfg").read_text("utf-8")
        homes = re.findall(r"^home = (.*)$", settings, re.MULTILINE)  # gone, when that Python has been uninstalled
        needed = [python_in(venv), venv / WHOLE, *map(Path, homes)]
        return all(path.exists() for path in needed) and _stamp(venv, lock).read_text() == _digest()
    except (OSError, ValueError):
        return False


def set_up(lock: str, console: Console) -> None:
    venv = places.venv_for(lock)
    with _only_set_up():
        places.LOG.write_text("")
        console.announce("Step 1 of 3: preparing Python.")
        if not _can_be_kept(venv):
            _make_venv(venv, console)
        with _writing_libraries(venv):
            _install_lock(python_in(venv), "tools")
            console.announce("Step 2 of 3: fetching the libraries.")
            _install_lock(python_in(venv), "test" if lock == "test" else "play", _counter(console))
            if lock == "bundle":
                _install_lock(python_in(venv), lock)
            _pip(python_in(venv), "install the game", "--no-index", "--editable", places.ROOT)
        # pip compiles only what it copies, and a virus scanner would make the first start wait for each new file.
        commands.succeeds(python_in(venv), "-I", "-m", "compileall", "-q", places.ROOT / "voicegame", quietly=True)
        for done in {lock, "play"}:
            _stamp(venv, done).write_text(_digest())


def _stamp(venv: Path, lock: str) -> Path:
    return venv / f"ready-to-{lock}"


def _digest() -> str:
    files = [places.ROOT / "pyproject.toml", *sorted(places.LOCKS.glob("*.txt"))]
    return hashlib.sha256(os.fsencode(places.ROOT) + b"".join(file.read_bytes() for file in files)).hexdigest()


@contextlib.contextmanager
def _only_set_up() -> Iterator[None]:
    """People who see nothing happen double-click again. The system frees the lock, even after a kill."""
    with (places.ROOT / "setup.lock").open("a") as file:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise SetupFailed("The game is being set up in another window. Wait for that one to finish.") from None
        except OSError:
            pass  # some network drives have no locks
        yield


@contextlib.contextmanager
def _writing_libraries(venv: Path) -> Iterator[None]:
    whole = venv / WHOLE
    whole.unlink(missing_ok=True)
    try:
        yield
    except NetworkFailed:  # pip fetches everything before it changes anything
        whole.touch()
        raise
    whole.touch()


def _can_be_kept(venv: Path) -> bool:
    check = (python_in(venv), "-I", places.ROOT / "installer" / "pythons.py")
    return (venv / WHOLE).exists() and commands.succeeds(*check, quietly=True)


def _make_venv(venv: Path, console: Console) -> None:
    host = pythons.this_host()
    if not importlib.util.find_spec("ensurepip") and not install_from_system("Python's venv module", console):
        raise SetupFailed("This Python lacks its venv module, which Debian and Ubuntu pack apart. Install it as above.")
    reason = pythons.why_another_python(host)
    if reason is None:
        return commands.run(f"make {venv}", sys.executable, "-m", "venv", "--clear", venv)
    console.announce(f"{reason} Finding or fetching one.")
    with tempfile.TemporaryDirectory() as scratch:
        python = python_in(Path(scratch))
        commands.run("fetch another Python", sys.executable, "-m", "venv", scratch)
        _install_lock(python, "uv")
        try:
            return _make_venv_with_uv(python, pythons.python_to_ask_for(host), venv)
        except SetupFailed as failure:
            raise SetupFailed(f"{failure} Or install Python 3.12 yourself, from {pythons.DOWNLOAD_PAGE}") from None


def _make_venv_with_uv(python: Path, wanted: str, venv: Path) -> None:
    command = (python, "-m", "uv", "venv", "--no-project", "--system-certs", "--clear", "--seed", venv, "--python")
    try:
        commands.run("fetch another Python", *command, wanted, source="its site")
    except commands.LinkRefused:
        # uv has unpacked it, and lacks only its own link to it. Python's own venv module needs none.
        folder = commands.printed_by(python, "-m", "uv", "--color=never", "python", "dir").strip()
        unpacked = sorted(Path(folder).glob(f"{pythons.FOR_WINDOWS.replace('-windows', '.*-windows')}/python.exe"))
        if not unpacked:
            raise
        commands.run("use the fetched Python", unpacked[-1], "-m", "venv", "--clear", venv)


def _install_lock(python: Path, lock: str, on_line: Callable[[str], None] | None = None) -> None:
    wanted = ("--require-hashes", "--only-binary=:all:", "--no-binary=srt", "-r", places.LOCKS / f"{lock}.txt")
    try:
        _pip(python, "install the libraries", *wanted, on_line=on_line)
    except NetworkFailed as failure:
        if failure.cause != UNTRUSTED:
            raise
        try:  # before 24.2, pip uses the system's certificates only when told to
            _pip(python, "install the libraries", "--use-feature=truststore", *wanted, on_line=on_line)
        except SetupFailed:
            raise failure from None


def _pip(python: Path, goal: str, *arguments: str | Path, on_line: Callable[[str], None] | None = None) -> None:
    options = ("--disable-pip-version-check", "--no-input", "--retries=2", "--no-deps", "--no-build-isolation")
    commands.run(goal, python, "-I", "-u", "-X", "utf8", "-m", "pip", "install", *options, *arguments, on_line=on_line)


def _counter(console: Console) -> Callable[[str], None]:
    fetched = 0

    def on_line(line: str) -> None:
        nonlocal fetched
        if line.startswith("Collecting"):
            fetched += 1
            console.count(f"Libraries fetched: {fetched}.")
        elif line.startswith("Installing collected"):
            console.announce("Step 3 of 3: unpacking them.")

    return on_line
