"""Shows and says how far a download has come."""

import sys
from typing import Self

from tqdm import tqdm

from voicegame.downloads.aloud import Announcer, somebody_is_there

WORTH_TELLING_BYTES = 100_000


class Progress:
    def __init__(self, title: str, size: int) -> None:
        self._size = size
        self._announcer = Announcer(somebody_is_there() and size >= WORTH_TELLING_BYTES)
        self._announcer.say(f"Fetching {title}.")
        self._bar = tqdm(
            desc=f"Fetching {title}",
            total=size,
            unit="B",
            unit_scale=True,
            bar_format="{desc} {percentage:3.0f}% |{bar}| {n_fmt}B of {total_fmt}B",
            mininterval=0.5 if sys.stderr.isatty() else 10,
            disable=size < WORTH_TELLING_BYTES,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()
        self._announcer.finish()

    def reach(self, received: int) -> None:
        self._bar.update(received - self._bar.n)
        self._announcer.say_now_and_then(f"{100 * received // self._size} percent.")
