"""Telling and asking the person who started the game. Standard output is left for the game, which may be in a pipe."""

from __future__ import annotations

import select
import sys
import time

from voicegame.downloads.aloud import Announcer, somebody_is_there


class SetupFailed(Exception):
    """The message names the cause and the remedy."""


class Console:
    def __init__(self, aloud: bool) -> None:
        self._announcer = Announcer(aloud and somebody_is_there())
        self._in_a_count = False

    def show(self, text: str, end: str = "\n") -> None:
        print("\n" * self._in_a_count + text, end=end, file=sys.stderr, flush=True)
        self._in_a_count = False

    def announce(self, text: str) -> None:
        self.show(text)
        self._announcer.say(text)

    def count(self, text: str) -> None:
        """Progress, which takes the place of the last."""
        if sys.stderr.isatty():
            print(f"\r  {text}", end="", file=sys.stderr, flush=True)
            self._in_a_count = True
        self._announcer.say_now_and_then(text)

    def agrees(self, question: str, seconds: float | None = None) -> bool:
        """No, when nobody is there or nobody answers in time."""
        if not somebody_is_there():
            return False
        self.show(f"{question} [Y/n] ", end="")
        self._announcer.say(f"{question} Press Enter for yes, or N and Enter for no.")
        if seconds is not None and not _types_within(seconds):
            self.show("")
            return False
        answer = sys.stdin.readline()
        return bool(answer) and answer.strip().lower() in ("", "y", "yes")

    def finish(self) -> None:
        self._announcer.finish()


def _types_within(seconds: float) -> bool:
    if sys.platform == "win32":
        import msvcrt

        deadline = time.monotonic() + seconds
        while not msvcrt.kbhit() and time.monotonic() < deadline:
            time.sleep(0.05)
        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], seconds)[0])
