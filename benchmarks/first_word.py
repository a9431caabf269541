"""The time from launch to the first sound and to the greeting, with an empty narration cache and a filled one.

python -m benchmarks.first_word [--cores 0.33]          (Linux only)
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.costs import add_cores_option, empty_cache, limited
from rigs.playing import SoloGame
from rigs.running import VOICEGAME
from rigs.sound_server import SoundServer, wait_for
from rigs.speaking import any_recognizers, voice_file


def first_word(server: SoundServer, cache: str, board: bool, program: list[str]) -> tuple[float, float]:
    """The first sound is timed as it leaves the loudspeaker. With an empty cache it is a rattle."""
    with tempfile.TemporaryDirectory() as folder:
        server.environment |= {"VOICEGAME_HOME": folder, "VOICEGAME_CACHE": cache, "BROWSER": "true"}
        wait_for(lambda: server.is_quiet(0.5))
        with SoloGame(server, Path(folder), *["--board"] * board, program=program, seated=False) as game:
            launched = time.time()
            game.until(lambda: not server.is_quiet(0.1))
            sound = time.time() - launched
            game.until_waiting()
            greeting = game.events("said")[0]
            return sound, max(sound, greeting["time"] - launched)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--launches", type=int, default=10)
    parser.add_argument(
        "--board", action=argparse.BooleanOptionalAction, default=True, help="serve it, with no browser"
    )
    parser.add_argument("program", nargs="*", default=VOICEGAME, help="the command that starts the game")
    add_cores_option(parser)
    options = parser.parse_args()
    any_recognizers(), voice_file()
    waits: dict[str, list[tuple[float, float]]] = {"empty": [], "filled": []}
    with SoundServer() as server, limited(options.cores) as under:
        server.start()
        for _ in range(options.launches):
            with tempfile.TemporaryDirectory() as folder:
                cache = empty_cache(Path(folder))
                for seconds in waits.values():  # the first launch fills the cache for the second
                    seconds.append(first_word(server, cache, options.board, [*under, *options.program]))
    for state, seconds in waits.items():
        for what, times in zip(("first sound", "greeting"), zip(*seconds, strict=True), strict=True):
            print(f"{state} cache, {what}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()
