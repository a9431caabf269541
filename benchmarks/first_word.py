"""How long it takes from launch to the narrator's first word, with an empty narration cache and with a filled one.

python -m benchmarks.first_word          (Linux only)
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from rigs.playing import SoloGame
from rigs.running import VOICEGAME
from rigs.sound_server import SoundServer, wait_for
from rigs.speaking import any_recognizers, voice_file
from voicegame.storage.folders import cache_folder


def first_word(server: SoundServer, cache: Path, board: bool, program: list[str]) -> float:
    """By the sound that leaves the loudspeaker, which the narrator's greeting begins."""
    with tempfile.TemporaryDirectory() as folder:
        server.environment |= {"VOICEGAME_HOME": folder, "VOICEGAME_CACHE": str(cache), "BROWSER": "true"}
        wait_for(lambda: server.is_quiet(0.5))
        launched = time.monotonic()
        with SoloGame(server, Path(folder), *["--board"] * board, program=program, seated=False) as game:
            game.until(lambda: not server.is_quiet(0.1))
            seconds = time.monotonic() - launched
            game.until_waiting()
            return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--launches", type=int, default=10)
    parser.add_argument(
        "--board", action=argparse.BooleanOptionalAction, default=True, help="serve it, with no browser"
    )
    parser.add_argument("program", nargs="*", default=VOICEGAME, help="the command that starts the game")
    options = parser.parse_args()
    any_recognizers(), voice_file()
    waits: dict[str, list[float]] = {"empty": [], "filled": []}
    with SoundServer() as server:
        server.start()
        for _ in range(options.launches):
            with tempfile.TemporaryDirectory() as cache:
                Path(cache, "models").symlink_to(cache_folder() / "models")
                for seconds in waits.values():  # the first launch fills the cache for the second
                    seconds.append(first_word(server, Path(cache), options.board, options.program))
    for state, seconds in waits.items():
        print(f"{state} cache: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
