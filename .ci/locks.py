"""Writes and checks installer/locks/, which pin every library for every system.

python .ci/locks.py write [--upgrade]   after a change to the libraries in pyproject.toml
python .ci/locks.py check               the locks fit pyproject.toml, and every system has a wheel of all they pin
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from packaging.markers import Marker

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path("installer/locks")
LOCKS = {  # each keeps to the versions of those before it
    "tools": ["--group", "tools"],
    "uv": ["--group", "uv"],
    "play": ["pyproject.toml"],
    "bundle": ["--group", "bundle"],
    "test": ["pyproject.toml", "--extra", "test"],
}
EVERY_PYTHON = ["3.11", "3.12", "3.13"]
SYSTEMS = [  # uv's name for it, the oldest macOS, its Pythons, its locks
    ("x86_64-pc-windows-msvc", "", EVERY_PYTHON, "test"),
    ("x86_64-manylinux_2_28", "", EVERY_PYTHON, "test"),
    ("aarch64-manylinux_2_28", "", EVERY_PYTHON, "test"),
    ("x86_64-apple-darwin", "11.0", ["3.11", "3.12"], "play"),
    ("aarch64-apple-darwin", "11.0", ["3.11", "3.12"], "play"),
    ("x86_64-apple-darwin", "13.4", EVERY_PYTHON, "test"),
    ("aarch64-apple-darwin", "13.4", EVERY_PYTHON, "test"),
    ("aarch64-apple-darwin", "26.0", ["3.12"], "play"),  # each macOS adds parts of pyobjc
]
KERNELS = {"11.0": "20.1.0", "13.4": "22.5.0", "26.0": "25.0.0"}
UNIVERSAL = ["--universal", "--python-version", "3.11"]
WHEELS_ONLY = ["--only-binary", ":all:", "--no-binary", "srt"]  # srt, which vosk needs, is plain Python without a wheel


def resolve(*arguments: str, macos: str = "") -> str:
    command = [
        *(sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--system-certs", "--no-annotate"),
        *("--python", sys.executable, "--no-python-downloads", *arguments),
    ]
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": macos or "13.4"}
    done = subprocess.run(
        command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True, timeout=300, check=False
    )
    if done.returncode:
        sys.exit(f"Can't resolve {' '.join(arguments)} {macos}")
    return done.stdout


def lock_file(name: str) -> str:
    return (FOLDER / f"{name}.txt").as_posix()


def write(options: list[str]) -> None:
    earlier: list[str] = []
    for name, wanted in LOCKS.items():
        resolve(
            *(*wanted, *earlier, *options, *UNIVERSAL, "--generate-hashes"),
            *("--output-file", lock_file(name), "--custom-compile-command", "python .ci/locks.py write"),
        )
        earlier += ["--constraints", lock_file(name)]


def pins(requirements: str) -> set[str]:
    return set(re.findall(r"^[\w.-]+==[^\s;]+", requirements, re.MULTILINE))


def pins_by_kernel(macos: str, python: str) -> set[str]:
    """uv knows no `platform_release` of another system, and so skips the pins that depend on it: most of pyobjc."""
    mac = {"sys_platform": "darwin", "platform_release": KERNELS[macos], "python_full_version": f"{python}.0"}
    marked = re.findall(r"^(\S+) ; (.*platform_release.*) \\$", (ROOT / lock_file("play")).read_text(), re.MULTILINE)
    return {pin for pin, marker in marked if Marker(marker).evaluate(mac)}


def check_system(system: str, macos: str, python: str, locks: list[str]) -> set[str]:
    """Returns what would be installed there."""
    with tempfile.TemporaryDirectory() as scratch:
        more = Path(scratch, "more.txt")
        more.write_text("\n".join(pins_by_kernel(macos, python) if macos else ()))
        target = ("--python-platform", system, "--python-version", python)
        return pins(resolve(*locks, str(more), *target, *WHEELS_ONLY, macos=macos))


def check() -> None:
    """Only what is pinned is asked for, so a new release of a library never fails this."""
    for name, wanted in LOCKS.items():
        needed = pins(resolve(*wanted, "--constraints", lock_file(name), *UNIVERSAL))
        if differing := needed ^ pins((ROOT / lock_file(name)).read_text()):
            sys.exit(f"{lock_file(name)} is out of date in {sorted(differing)}. Run `python .ci/locks.py write`.")
    unchecked = pins((ROOT / lock_file("play")).read_text())
    for system, macos, pythons, widest in SYSTEMS:
        locks = [lock_file(name) for name in ("tools", "uv", "play", "bundle", widest)]
        for python in pythons:
            unchecked -= check_system(system, macos, python, locks)
        print(f"The locks resolve for {system} {macos}".strip(), "with Python", ", ".join(pythons), flush=True)
    print("Pinned only for other systems:", ", ".join(sorted(unchecked)) or "nothing")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["write", *options]:
            write(options)
        case ["check"]:
            check()
        case _:
            sys.exit(__doc__)
