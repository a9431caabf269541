"""The narration as plain lines, fit for a braille display."""

import contextlib
import os
import sys
import threading

from voicegame.views.view import View


class Terminal(View):
    def __init__(self) -> None:
        self._lock = threading.Lock()

    def heard(self, text: str, command: str | None, spoken: bool) -> None:
        if spoken and text:
            self.said(f"> {text}")

    def said(self, text: str) -> None:
        with self._lock:
            try:
                print(text, flush=True)
            except OSError:  # nobody is reading, but somebody may be listening
                with contextlib.suppress(OSError):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
