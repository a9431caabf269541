"""The microphone's level in the terminal."""

import sys

from voicegame.sound.check.levels import Levels, bar_fraction, verdict

WIDTH = 30


class LevelBar:
    """On a terminal it moves. For a screen reader or a file it is one plain line for each answer."""

    def __init__(self, plain: bool) -> None:
        self._moves = not plain and sys.stdout.isatty()

    def show(self, level: float) -> None:
        if self._moves:
            print(f"\r  [{'#' * round(WIDTH * bar_fraction(level)):<{WIDTH}}] {level:4.0f} dB", end="", flush=True)

    def sum_up(self, speech: Levels, noise: float) -> None:
        if self._moves:
            print("\r" + " " * (WIDTH + 12), end="\r")
        print(f"  Level: {verdict(speech, noise)}, {speech.loudest:.0f} dB.", flush=True)
