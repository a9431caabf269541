"""The size of the bundle in dist/, and the time from its first launch to the first sound.

python -m benchmarks.bundle          (Linux only, after `python3 run.py bundle`)

Each launch is a double-click on a freshly unpacked copy, with no home and no cache, whose files are not in memory.
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

from bundling import trial
from rigs.desktop import Desktop
from rigs.sound_server import SoundServer, wait_for
from rigs.webdrivers import screen


def forget(folder: Path) -> None:
    """Makes the system read the files from the disk again."""
    os.sync()
    for file in filter(Path.is_file, folder.rglob("*")):
        with file.open("rb") as opened:
            os.posix_fadvise(opened.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def first_sound(download: Path, server: SoundServer, display: str) -> float:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        program = trial.unpack(download, folder / "unpacked")
        forget(folder)
        desktop = Desktop({**trial.bare_environment(folder), **server.environment, "DISPLAY": display}, folder)
        wait_for(lambda: server.is_quiet(0.5))
        launched = time.monotonic()
        with desktop.start(program):
            wait_for(lambda: not server.is_quiet(0.1), 120)
            return time.monotonic() - launched


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--launches", type=int, default=5)
    options = parser.parse_args()
    download = trial.newest_download()
    if download is None:
        raise SystemExit("There is no bundle in dist/. Build it with `python3 run.py bundle`.")
    print(f"{download.name}: {download.stat().st_size / 1e6:.0f} MB")
    with SoundServer() as server, screen() as environment:
        server.start()
        seconds = [first_sound(download, server, environment["DISPLAY"]) for _ in range(options.launches)]
    print(f"first sound: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
