"""Tries the download in dist/ as a family gets it: unpacked elsewhere, with no Python on the path, it plays `demo`.

python -m bundling.trial          (needs only the standard library)
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from bundling.places import DIST, SYSTEM

PROGRAMS = {
    "linux": "voicegame",
    "macos": "Voicegame.app/Contents/MacOS/voicegame",
    "windows": "voicegame-terminal.exe",
}
DEMO = ("demo", "--players", "1", "--seed", "1", "--out")


def newest_download(system: str = SYSTEM, dist: Path = DIST) -> Path | None:
    return max(dist.glob(f"voicegame-*-{system}-*"), key=lambda file: file.stat().st_mtime, default=None)


def unpack(download: Path, folder: Path, system: str = SYSTEM) -> Path:
    """Returns the program."""
    folder.mkdir(parents=True, exist_ok=True)
    if system == "macos":
        subprocess.run(["ditto", "-x", "-k", download, folder], check=True)
    else:
        shutil.unpack_archive(download, folder)
    (unpacked,) = folder.iterdir()
    return unpacked / PROGRAMS[system]


def bare_environment(folder: Path) -> Mapping[str, str]:
    """Of a computer that has never seen Python or the game."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VOICEGAME"))}
    places = {"PATH": "programs", "VOICEGAME_HOME": "home", "VOICEGAME_CACHE": "cache"}
    return kept | {name: str(folder / place) for name, place in places.items()}


def was_played_by_voice(printed: str) -> bool:
    """The demo types a move that was missed again and again, so a deaf game ends too."""
    counts = re.search(r"Taken as commands: (\d+)\. Typed instead: (\d+)", printed)
    return bool(counts and int(counts[1]) > 4 * int(counts[2]))


def main() -> int:
    download = newest_download()
    if download is None:
        sys.exit("There is no bundle in dist/. Build it with `python3 run.py bundle`.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        command = [unpack(download, folder / "Zoë's games"), *DEMO, folder / "demo.wav"]
        demo = subprocess.run(
            list(map(str, command)), env=bare_environment(folder), cwd=folder, stdout=subprocess.PIPE, timeout=900
        )
    print(printed := demo.stdout.decode("ascii", "ignore"))
    return demo.returncode or (0 if was_played_by_voice(printed) else 1)


if __name__ == "__main__":
    sys.exit(main())
