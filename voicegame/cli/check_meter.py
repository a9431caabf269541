"""The level meter of `voicegame check`."""

import sys

from voicegame.sound.devices.diagnosis import Levels, verdict

WIDTH, RANGE = 30, 60.0


class Meter:
    """On a terminal it is a moving bar. For a screen reader or a file it is one plain line for each answer."""

    def __init__(self, plain: bool) -> None:
        self._moves = not plain and sys.stdout.isatty()

    def show(self, level: float) -> None:
        if self._moves:
            filled = round(WIDTH * min(1.0, max(0.0, 1 + level / RANGE)))
            print(f"\r  [{'#' * filled:<{WIDTH}}] {level:4.0f} dB", end="", flush=True)

    def sum_up(self, voice: Levels, noise: float) -> None:
        if self._moves:
            print("\r" + " " * (WIDTH + 12), end="\r")
        print(f"  Level: {verdict(voice, noise)}, {voice.loudest:.0f} dB.", flush=True)
