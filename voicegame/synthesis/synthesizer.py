"""The game's end of a synthesizer's process: start it, ask it, and start it again when it fails."""

import contextlib
import json
import os
import queue
import subprocess
import sys
import threading
import time
from typing import IO, Any

from voicegame.synthesis.worker import LENGTH

LOADING_SECONDS = 20.0
SPEAKING_SECONDS = 5.0
SECONDS_PER_LETTER = 0.03
LONGEST_REST_SECONDS = 300.0
ENVIRONMENT = {"ORT_DISABLE_TELEMETRY": "1", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}

# In a process group of its own it does not get the terminal's Ctrl-C.
if sys.platform == "win32":
    APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    APART: dict[str, Any] = {"process_group": 0}


class VoiceFailed(Exception):
    """The process would not start, died or hung."""


class Synthesizer:
    """For one thread, which must outlive the process: Linux ends it with the thread that started it."""

    def __init__(self, kind: str, model: str = "") -> None:
        self.kind = kind
        self.model = model
        self.failed = False
        self.has_worked = False
        self._process: subprocess.Popen[bytes] | None = None
        self._answers: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._ready = False
        self._started = 0.0
        self._rest = 0.0
        self._rest_until = 0.0

    def speak(self, text: str, speed: float) -> bytes:
        """An empty text only waits until the voice has loaded."""
        try:
            process = self._process or self._start()
            if not self._ready:
                self._answer(self._started + LOADING_SECONDS - time.monotonic())
                self._ready = True
            sound = b""
            if text:
                assert process.stdin
                process.stdin.write(json.dumps([text, speed]).encode() + b"\n")
                process.stdin.flush()
                sound = self._answer(SPEAKING_SECONDS + SECONDS_PER_LETTER * len(text))
                self._rest = 0.0
        except (OSError, queue.Empty, VoiceFailed) as error:
            self._fail()
            raise VoiceFailed from error
        self.failed, self.has_worked = False, True
        return sound

    @property
    def worth_waiting_for(self) -> bool:
        """It failed once after working, so a new process will very likely work."""
        return self.failed and self.has_worked and self._rest <= 1

    def tend(self) -> None:
        """Without waiting: notice a death, start again after a rest, and notice that the new process is ready."""
        now = time.monotonic()
        if self._process is None:
            if self.failed and now >= self._rest_until:
                try:
                    self._start()
                except OSError:
                    self._fail()
        elif self._process.poll() is not None:
            self._fail()
        elif not self._ready and (not self._answers.empty() or now > self._started + LOADING_SECONDS):
            with contextlib.suppress(VoiceFailed):
                self.speak("", 1)

    def kill(self) -> None:
        """For any thread. Whoever is waiting for an answer gets VoiceFailed."""
        if process := self._process:
            process.kill()

    def stop(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                assert process.stdin
                process.stdin.close()
        self._process, self._ready = None, False

    def _start(self) -> subprocess.Popen[bytes]:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "voicegame.synthesis.worker", self.kind, self.model],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | ENVIRONMENT,
            **APART,
        )
        self._started = time.monotonic()
        self._answers = queue.SimpleQueue()
        threading.Thread(target=_collect, args=(self._process.stdout, self._answers), daemon=True).start()
        return self._process

    def _answer(self, seconds: float) -> bytes:
        answer = self._answers.get(timeout=max(seconds, 0))
        if answer is None:
            raise VoiceFailed
        return answer

    def _fail(self) -> None:
        self.stop()
        self.failed = True
        self._rest_until = time.monotonic() + self._rest
        self._rest = min(4 * self._rest or 1, LONGEST_REST_SECONDS)


def _collect(pipe: IO[bytes], answers: "queue.SimpleQueue[bytes | None]") -> None:
    with pipe, contextlib.suppress(OSError):
        while len(header := pipe.read(LENGTH.size)) == LENGTH.size:
            (size,) = LENGTH.unpack(header)
            if len(sound := pipe.read(size)) < size:
                break
            answers.put(sound)
    answers.put(None)
