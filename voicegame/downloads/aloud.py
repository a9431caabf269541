"""Says how the first start is going with the system's own speech, since the narrator is not here yet.

run.py uses this before anything is installed, so it keeps to Python 3.8 and the standard library.
"""

from __future__ import annotations

import contextlib
import shutil
import subprocess
import sys
import time

POWERSHELL_SPEECH = (
    "Add-Type -AssemblyName System.Speech; "
    "(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())"
)
SPEAKERS = (  # each reads its text from standard input
    ("say",) if sys.platform == "darwin" else ("spd-say", "--wait", "--pipe-mode"),
    ("powershell", "-NoProfile", "-NonInteractive", "-Command", POWERSHELL_SPEECH),
    ("espeak-ng",),
)
NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)
LONGEST_SENTENCE_SECONDS = 20
PAUSE_SECONDS = 20  # between two reports of how far it has come


def somebody_is_there() -> bool:
    """A person at a terminal, and not a script."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


class Announcer:
    def __init__(self, audible: bool) -> None:
        self._speaker = next((each for each in SPEAKERS if shutil.which(each[0])), None) if audible else None
        self._speaking: subprocess.Popen[bytes] | None = None
        self._last_said = time.monotonic()

    def say(self, text: str) -> None:
        """Waits for the sentence before, but not for this one."""
        self.finish()
        if self._speaker is None:
            return
        self._last_said = time.monotonic()
        with contextlib.suppress(OSError):
            quiet = subprocess.DEVNULL
            self._speaking = subprocess.Popen(
                self._speaker, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, creationflags=NO_WINDOW
            )
            if self._speaking.stdin:
                with self._speaking.stdin as words:
                    words.write(f"{text}\n".encode("ascii", "ignore"))

    def say_now_and_then(self, text: str) -> None:
        if time.monotonic() - self._last_said >= PAUSE_SECONDS:
            self.say(text)

    def finish(self) -> None:
        if self._speaking:
            try:
                self._speaking.wait(LONGEST_SENTENCE_SECONDS)
            except subprocess.TimeoutExpired:  # it would hold up every later sentence too
                self._speaking.kill()
                self._speaking.wait()
                self._speaker = None
            self._speaking = None
