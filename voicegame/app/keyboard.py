"""Typed lines."""

import contextlib
import threading
from collections.abc import Iterator

from voicegame.app.inbox import LONGEST_LINE, Inbox, Stop, Typed


def read_keyboard(inbox: Inbox, stop_at_end: bool) -> None:
    threading.Thread(target=_pass_lines, args=(inbox, stop_at_end), name="keyboard", daemon=True).start()


def _pass_lines(inbox: Inbox, stop_at_end: bool) -> None:
    with contextlib.suppress(OSError):
        for line in _lines():
            inbox.put(Typed(line))
            inbox.join()  # a long script is read no faster than it is played
    if stop_at_end:
        inbox.put(Stop())


def _lines() -> Iterator[str]:
    # Not sys.stdin: Python aborts at exit if a thread is still reading that.
    with open(0, encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        while line := lines.readline(LONGEST_LINE + 1):
            yield line.rstrip("\n")
            while len(line) > LONGEST_LINE and not line.endswith("\n"):
                line = lines.readline(LONGEST_LINE + 1)
