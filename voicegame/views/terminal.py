"""The narration as plain lines, fit for a braille display."""

import contextlib
import os
import queue
import sys
import threading
from typing import Self, TextIO

from voicegame.views.view import View

PARTING_SECONDS = 1.0


class Terminal(View):
    """Prints from a thread of its own, because Ctrl-S, or a selection in a Windows console, makes a write wait.

    Lines are printed while it is entered, as a context.
    """

    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._print, name="terminal", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        """A program that reads the lines gets them all, however slow it is."""
        self._lines.put(None)
        self._thread.join(PARTING_SECONDS if error or os.isatty(1) else None)

    def heard(self, text: str, command: str | None, spoken: bool) -> None:
        if spoken and text:
            self.said(f"> {text}")

    def said(self, text: str) -> None:
        self._lines.put(text)

    def _print(self) -> None:
        with contextlib.suppress(OSError), _output() as output:  # nobody may be reading, but somebody may be listening
            for line in iter(self._lines.get, None):
                print(line, file=output, flush=True)


def _output() -> contextlib.AbstractContextManager[TextIO]:
    """Not sys.stdout itself: Python aborts at exit if a thread is still writing to that."""
    if sys.__stdout__ is None or sys.stdout is not sys.__stdout__:
        return contextlib.nullcontext(sys.stdout)
    return open(1, "w", encoding=sys.__stdout__.encoding, errors="replace", closefd=False)
