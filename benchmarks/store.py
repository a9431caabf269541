"""How long the start and a move take with ten stored games, and with ten thousand.

python -m benchmarks.store          (Linux and macOS; fails if the larger store takes a quarter longer)
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from rigs.running import VOICEGAME, type_game
from voicegame.storage import games
from voicegame.storage.home import Home
from voicegame.table.old_game import OldGame

FEW = 10
MOST_RATIO = 1.25
TURN = ["roll", "roll", "roll", "roll", "yes"]
MOVES = ["roll", "undo"] * 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--starts", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        homes = {count: _filled(Path(folder) / str(count), count) for count in (FEW, options.games)}
        times: dict[int, list[tuple[float, float]]] = {count: [] for count in homes}
        for _ in range(options.starts):  # in turn, so that other work on the machine falls on both
            for count, home in homes.items():
                times[count].append(_evening(home))
        medians = [[statistics.median(column) for column in zip(*rows, strict=True)] for rows in times.values()]
        for (count, home), (start, move) in zip(homes.items(), medians, strict=True):
            megabytes = (home / "family.sqlite3").stat().st_size / 1e6
            print(f"{count:6} games, {megabytes:5.1f} MB: start {start * 1000:.0f} ms, move {move * 1000:.1f} ms")
    if any(many > MOST_RATIO * few for few, many in zip(*medians, strict=True)):
        sys.exit("The larger store is slower.")


def _filled(folder: Path, count: int) -> Path:
    """With copies of a game that is four turns old."""
    folder.mkdir()
    os.environ["VOICEGAME_HOME"] = str(folder)
    type_game(folder, TURN * 4, "--players", "3", "--seed", "1")
    home = Home()
    settings, match = home.open()
    assert match
    for number in range(count - 1):
        home.also(partial(games.put, game=OldGame(str(number), time.time(), match)))
    home.keep(settings, match)
    assert not home.unsaved
    return folder


def _evening(home: Path) -> tuple[float, float]:
    """Seconds from the launch to the offer, and from a typed move to the question after it."""
    command = [*VOICEGAME, "play", "--text", "--log", "/dev/stderr"]
    environment = {**os.environ, "VOICEGAME_HOME": str(home)}
    began, waits = time.monotonic(), []
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as game:
        assert game.stdin and game.stderr
        for line in ["yes", *MOVES, ""]:
            next(event for event in game.stderr if '"event": "waiting"' in event)
            waits.append(time.monotonic() - began)
            began = time.monotonic()
            print(line, file=game.stdin, flush=True)
    return waits[0], statistics.median(waits[2:])


if __name__ == "__main__":
    main()
