"""Typed lines."""

import contextlib
import io
import sys
import threading
from collections.abc import Callable, Iterator

from voicegame.app.inbox import LONGEST_LINE, Inbox, Stop, Typed
from voicegame.problem import Notice

STILL_TYPING = Notice('You can go on typing. To stop the game, type "quit".')


def read_keyboard(inbox: Inbox, stop_at_end: bool, touched: Callable[[], None] = lambda: None) -> None:
    threading.Thread(target=_pass_lines, args=(inbox, stop_at_end, touched), name="keyboard", daemon=True).start()


def _pass_lines(inbox: Inbox, stop_at_end: bool, touched: Callable[[], None]) -> None:
    # Not sys.stdin: Python aborts at exit if a thread is still reading that.
    with contextlib.suppress(OSError), open(0, encoding="utf-8-sig", errors="replace", closefd=False) as source:
        told = False
        while True:
            for line in _lines(source):
                touched()
                inbox.put(Typed(line))
                inbox.join()  # a long script is read no faster than it is played
                told = False
            if stop_at_end or not _is_keyboard(source):
                break
            if not told:  # it was only Ctrl-D, or Ctrl-Z on Windows
                inbox.put(STILL_TYPING)
                told = True
    if stop_at_end:
        inbox.put(Stop())


def _lines(source: io.TextIOWrapper) -> Iterator[str]:
    while line := source.readline(LONGEST_LINE + 1):
        yield line.rstrip("\n")
        while len(line) > LONGEST_LINE and not line.endswith("\n"):
            line = source.readline(LONGEST_LINE + 1)


def _is_keyboard(source: io.TextIOWrapper) -> bool:
    """Windows calls NUL a terminal too, but Python reads only a real console with a class of its own."""
    assert isinstance(source.buffer, io.BufferedReader)
    return source.isatty() and not (sys.platform == "win32" and isinstance(source.buffer.raw, io.FileIO))
