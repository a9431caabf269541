"""A double-click, on a private screen whose browser only notes what it is asked to show."""

import contextlib
import os
import signal
import subprocess

from rigs import needs


class Desktop:
    def __init__(self, environment, folder):
        self._xdotool, self._visits = needs.program("xdotool"), folder / "visits"
        self._visits.touch()
        browser = folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >>"{self._visits}"\n')
        browser.chmod(0o755)
        self.environment = {**environment, "BROWSER": str(browser), "LD_LIBRARY_PATH": ""}

    @contextlib.contextmanager
    def start(self, *command):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        with subprocess.Popen(command, env=self.environment, start_new_session=True, **quiet) as program:
            try:
                yield program
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(program.pid, signal.SIGKILL)

    def visits(self):
        """An address has the browser's library path after it, if it was given one."""
        return self._visits.read_text().splitlines()

    def title(self):
        return self._with_window("getwindowname").strip()

    def press_close(self):
        """The button in the window's lower right corner."""
        size = dict(line.split("=") for line in self._with_window("getwindowgeometry", "--shell").split())
        corner = (str(int(size[side]) - 40) for side in ("WIDTH", "HEIGHT"))
        self._with_window("mousemove", "--window", "%1", *corner, "click", "1")

    def _with_window(self, *action):
        command = [self._xdotool, "search", "--onlyvisible", "--name", "^Voicegame", *action]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout
