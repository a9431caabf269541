"""What four players' full stores of examples add to the listener's time and to memory.

python -m benchmarks.learning          (fails above 30 ms a command, or 30 MB)
"""

import sys
import time
import tracemalloc
from statistics import median

import numpy as np

from rigs.playing import NAMES
from rigs.speaking import both_recognizers, synthesize
from voicegame.commands.examples import MOST_EXAMPLES, Example
from voicegame.commands.moment import Expect, Moment
from voicegame.recognition.learning.imprints import MOST_ROWS, WIDTH
from voicegame.recognition.listener import Listener
from voicegame.rules.game import MAX_PLAYERS
from voicegame.themes.loading import default_theme

MOST_MILLISECONDS, MOST_MEGABYTES = 30, 30
ROUNDS = 3


def full_store(player: int) -> tuple[Example, ...]:
    """Each is as long as one can be, and like nothing that is said, so none spares the listener a second pass."""
    chance, words = np.random.default_rng(player), [f"{verb} {hero}" for verb in ("keep", "score") for hero in NAMES]
    return tuple(Example(words[at % len(words)], chance.bytes(MOST_ROWS * WIDTH)) for at in range(MOST_EXAMPLES))


def seconds(listener: Listener, words: str, examples: tuple[Example, ...]) -> float:
    sound = np.pad(synthesize(words, pitch=1.25), (8_000, 24_000))
    listener.start_afresh()
    listener.expect(Moment(Expect.CHOICE, examples=examples))
    start = time.thread_time()
    listener.feed(sound)
    return time.thread_time() - start


def main() -> None:
    listener, commands = Listener(both_recognizers(), default_theme()), [f"Keep {name}!" for name in NAMES.values()]
    for words in commands:
        seconds(listener, words, ())
    tracemalloc.start()
    stores = [full_store(player) for player in range(MAX_PLAYERS)]
    for store in stores:
        seconds(listener, commands[-1], store)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    more = [
        seconds(listener, words, stores[turn % MAX_PLAYERS]) - seconds(listener, words, ())
        for turn, words in enumerate(commands * ROUNDS)
    ]
    milliseconds = 1000 * median(more)
    print(f"{milliseconds:.1f} ms more for a command (median of {len(more)}), and at most {megabytes:.1f} MB more.")
    if milliseconds > MOST_MILLISECONDS or megabytes > MOST_MEGABYTES:
        sys.exit(f"The limits are {MOST_MILLISECONDS} ms and {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
