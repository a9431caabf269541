#!/usr/bin/env python3
"""Sets the game up in .venv beside this file, once, and runs it.

python3 run.py [ARGUMENTS]        play; the arguments go to `voicegame`
python3 run.py test [ARGUMENTS]   run the tests; the arguments go to pytest

It needs only the standard library, and starts on Python 3.8 so that it can fetch a newer one.
"""

from __future__ import annotations

import ctypes.util
import hashlib
import importlib.util
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
OLDEST, NEWEST = (3, 11), (3, 13)
BROWSERS = ("chromium", "chromium-browser")

# None of these removes a package to make room: PulseAudio must not displace a desktop's PipeWire.
INSTALLERS = {
    "apt-get": "apt-get install -y -qq --no-remove --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}
PACKAGES = {  # in the order of INSTALLERS
    "PortAudio": ("libportaudio2", "portaudio", "portaudio"),
    "PulseAudio": (
        "pulseaudio pulseaudio-utils libasound2-plugins",
        "pulseaudio pulseaudio-utils alsa-plugins-pulseaudio",
        "pulseaudio alsa-plugins",
    ),
    "strace": ("strace", "strace", "strace"),
    "libatomic": ("libatomic1", "libatomic", "gcc-libs"),
    "Chromium": ("chromium", "chromium", "chromium"),
    "Python's venv module": (f"python3.{sys.version_info[1]}-venv", "python3-pip", "python-pip"),
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Standard input and output are left for the game, which may be in a pipe."""
    try:
        return subprocess.call([str(part) for part in command], stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0
    except OSError:
        return False


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def as_administrator(script: str, what: str) -> bool:
    """Run a shell script, asking first unless this user has the rights already."""
    if sys.platform != "win32" and os.geteuid() == 0:
        say(f"Installing {what}: {script}")
        return succeeds("env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", script)
    say(f"Installing {what} takes an administrator's rights: sudo sh -c {shlex.quote(script)}")
    if not (sys.stdin and sys.stdin.isatty() and shutil.which("sudo")):
        return False
    print("Run that now? [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes") and succeeds("sudo", "sh", "-c", script)


def install_from_system(what: str) -> bool:
    for (manager, command), packages in zip(INSTALLERS.items(), PACKAGES[what]):  # noqa: B905 - 3.8 has no `strict`
        if shutil.which(manager):
            refresh = "apt-get update -qq; " if manager == "apt-get" else ""
            return as_administrator(f"{refresh}{command} {packages}", what)
    say(f"Install {what} with this system's package manager.")
    return False


def offer_once(what: str) -> None:
    """The game and the tests go on without it, so a "no" is remembered and the next start doesn't wait."""
    declined = VENV / f"without-{what}"
    if declined.exists():
        say(f"Going on without {what}. To be asked again, delete {declined}")
    elif not install_from_system(what):
        say(f"Going on without {what}.")
        if sys.stdin and sys.stdin.isatty():
            declined.touch()


def make_venv(folder: Path) -> bool:
    if not importlib.util.find_spec("ensurepip"):  # Debian and Ubuntu pack it apart
        install_from_system("Python's venv module")
    return succeeds(sys.executable, "-m", "venv", "--clear", folder)


def make_venv_with_another_python() -> bool:
    say(f"The game needs Python 3.{OLDEST[1]} to 3.{NEWEST[1]}. Using uv to find or fetch one.")
    with tempfile.TemporaryDirectory() as scratch:
        python = python_in(Path(scratch))
        wanted = f">=3.{OLDEST[1]},<3.{NEWEST[1] + 1}"
        return (
            make_venv(Path(scratch))
            and succeeds(python, "-m", "pip", "install", "--quiet", "--upgrade", "pip")
            and succeeds(python, "-m", "pip", "install", "--quiet", "uv")
            and succeeds(python, "-m", "uv", "venv", "--no-project", "--clear", "--seed", "--python", wanted, VENV)
        )


def install_game(testing: bool) -> None:
    """The stamp is written last, so an interrupted set-up is done again. So is one for a moved or updated checkout."""
    stamp = VENV / ("ready-to-test" if testing else "ready-to-play")
    digest = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if python_in(VENV).exists() and stamp.exists() and stamp.read_text() == digest:
        return
    say(f"Setting up in {VENV}. This needs the internet, and takes a few minutes the first time.")
    pip = (str(python_in(VENV)), "-m", "pip", "--disable-pip-version-check")
    if not (python_in(VENV).exists() and succeeds(*pip, "--version")):
        suits = OLDEST <= sys.version_info[:2] <= NEWEST
        if not (make_venv(VENV) if suits else make_venv_with_another_python()):
            sys.exit(f"Can't make {VENV}: see above. It takes a writable folder and Python 3.11 to 3.13 with venv.")
    if not succeeds(*pip, "install", "-qq", "--prefer-binary", "--editable", f"{ROOT}[test]" if testing else ROOT):
        sys.exit("Can't install the game's libraries: see above. Check the internet connection and run this again.")
    for done in {stamp, VENV / "ready-to-play"}:
        done.write_text(digest)


def install_browser() -> None:
    """The system's Chromium where it is a plain package, else Playwright's own. Ubuntu has only a snap."""
    fetched = VENV / "has-browser"
    if any(map(shutil.which, BROWSERS)) or fetched.exists():
        return
    release = Path("/etc/os-release")
    if release.exists() and "ubuntu" not in release.read_text().lower():
        offer_once("Chromium")
    playwright = (str(python_in(VENV)), "-m", "playwright")
    if not any(map(shutil.which, BROWSERS)) and succeeds(*playwright, "install", "chromium"):
        if shutil.which("apt-get"):
            as_administrator(shlex.join([*playwright, "install-deps", "chromium"]), "Chromium's libraries")
        fetched.touch()


def missing_from_linux(testing: bool) -> list[str]:
    present = {"PortAudio": bool(ctypes.util.find_library("portaudio"))}
    if testing:
        plugin = any(Path("/usr").glob("lib*/alsa-lib/*pcm_pulse.so")) or any(
            Path("/usr/lib").glob("*/alsa-lib/*pcm_pulse.so")
        )
        present["PulseAudio"] = plugin and all(map(shutil.which, ("pulseaudio", "pactl")))
        present["strace"] = bool(shutil.which("strace"))
        present["libatomic"] = bool(ctypes.util.find_library("atomic"))  # Playwright's driver needs it
    return [what for what, found in present.items() if not found]


def become(*arguments: str) -> int:
    python = str(python_in(VENV))
    if os.name != "nt":
        os.execv(python, [python, *arguments])
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec; the game gets Ctrl-C too, and ends itself
    return subprocess.call([python, *arguments])


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    install_game(testing)
    if sys.platform == "linux" and (testing or not {"--text", "--help", "-h"} & set(arguments)):
        for what in missing_from_linux(testing):
            offer_once(what)
    if not testing:
        return become("-P", "-m", "voicegame", *arguments)
    install_browser()
    os.chdir(ROOT)
    os.environ["PATH"] = f"{python_in(VENV).parent}{os.pathsep}{os.environ.get('PATH', '')}"
    if not succeeds(python_in(VENV), "-m", "voicegame", "setup"):
        say("The tests that need a missing model will be skipped.")
    return become("-m", "pytest", *arguments[1:])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Can't set the game up: {error}")
