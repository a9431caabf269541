"""One voice in its child process: loading, ready or failed."""

import json
import time

from voicegame.processes.packets import Packet
from voicegame.processes.supervisor import ChildFailed, ChildHung, Supervisor
from voicegame.synthesis import worker

SLOW_LOADING_SECONDS = 4.0
LOADING_SECONDS = 45.0  # a virus scanner reads every library at its first use
LOADING_POLL_SECONDS = 0.05
SPEAKING_SECONDS = 5.0
SECONDS_PER_LETTER = 0.03
RESTS = (0, 1, 4, 16, 64, 300)
ENVIRONMENT = {"ORT_DISABLE_TELEMETRY": "1", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Synthesizer:
    """For one thread, but for `kill` and the properties."""

    def __init__(self, kind: str, file: str = "") -> None:
        self.kind, self.file = kind, file
        self.ready = False
        self.failed = False  # until a new process has loaded
        self._has_worked = False
        self._process = Supervisor(worker.__name__, RESTS, low_priority=True)
        self._started = 0.0

    @property
    def loading(self) -> bool:
        return self._process.running and not self.ready

    @property
    def slow_to_load(self) -> bool:
        return self.loading and time.monotonic() > self._started + SLOW_LOADING_SECONDS

    @property
    def worth_waiting_for(self) -> bool:
        """It failed once after working, so a new process will very likely work."""
        return self.failed and self._has_worked and self._process.failures == 1

    def speak(self, text: str, speed: float) -> bytes | None:
        """None if it fails, or has not loaded yet."""
        self.tend(LOADING_POLL_SECONDS)
        if not self.ready:
            return None
        self._process.send(Packet(body=json.dumps([text, speed]).encode()))
        try:
            sound = self._process.receive(SPEAKING_SECONDS + SECONDS_PER_LETTER * len(text)).body
        except ChildFailed:
            self._fail()
            return None
        self._process.note_success()
        return sound

    def tend(self, seconds: float = 0) -> None:
        """Start it once it has rested, and notice that it has loaded or died. Waits so long for it to load."""
        try:
            if not self._process.running:
                if self._process.rest_left:
                    return
                self._started = time.monotonic()
                self._process.start(self.kind, self.file, environment=ENVIRONMENT)
            if self._process.poll(0 if self.ready else seconds):
                self.ready, self.failed, self._has_worked = True, False, True
            elif not self.ready and time.monotonic() > self._started + LOADING_SECONDS:
                raise ChildHung
        except ChildFailed:
            self._fail()

    def kill(self) -> None:
        self._process.kill()

    def stop(self) -> None:
        self.ready = False
        self._process.stop()

    def _fail(self) -> None:
        self._process.note_failure()
        self.ready, self.failed = False, True
