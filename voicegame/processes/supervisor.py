"""The game's end of a child process: starts it, notices that it has died or hung, and times the next try."""

import contextlib
import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import IO

from voicegame.processes.packets import Packet, read_packet, write_packets
from voicegame.processes.starting import module_command

SLICE_SECONDS = 0.25


class ChildFailed(Exception):
    """The process would not start, or has ended."""


class ChildHung(ChildFailed):
    pass


class Supervisor:
    """Runs one process at a time. Any thread may `kill`; the rest is for one thread, with which Linux ends the process.

    `rests` are the seconds to wait after the first, second and later failures in a row.
    """

    def __init__(self, module: str, rests: Sequence[float] = (0,), low_priority: bool = False) -> None:
        self.failures = 0
        self._module, self._rests, self._low_priority = module, rests, low_priority
        self._process: subprocess.Popen[bytes] | None = None
        self._packets: queue.SimpleQueue[Packet | None] = queue.SimpleQueue()
        self._rested_at = 0.0

    @property
    def running(self) -> bool:
        """It was started and not stopped. Only `poll` and `receive` find out that it has died."""
        return self._process is not None

    @property
    def has_packets(self) -> bool:
        return not self._packets.empty()

    @property
    def rest_left(self) -> float:
        return max(0.0, self._rested_at - time.monotonic())

    def start(self, *arguments: str, environment: Mapping[str, str] | None = None) -> None:
        self.stop()
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS * self._low_priority
        try:
            self._process = subprocess.Popen(
                module_command(self._module, *arguments),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, **(environment or {})},
                # Either way it gets no Ctrl-C. Linux shares the processor between sessions first, and only
                # within each by priority.
                start_new_session=not self._low_priority,
                process_group=0 if self._low_priority and not flags else None,
                creationflags=flags,
            )
        except OSError as error:
            raise ChildFailed from error
        self._packets = queue.SimpleQueue()
        threading.Thread(target=_collect, args=(self._process.stdout, self._packets), daemon=True).start()

    def send(self, *packets: Packet) -> None:
        assert self._process and self._process.stdin
        with contextlib.suppress(OSError):  # the next `receive` tells why
            write_packets(self._process.stdin, *packets)

    def nudger(self) -> Callable[[], None]:
        """For any thread to call: whoever waits for a packet from the present process gets an empty one."""
        return partial(self._packets.put, Packet())

    def poll(self, seconds: float = 0) -> Packet | None:
        """None if nothing comes in so many seconds."""
        try:
            packet = self._packets.get(timeout=seconds)
        except queue.Empty:
            return None
        if packet is None:
            raise ChildFailed
        return packet

    def receive(self, seconds: float) -> Packet:
        """Counts its own waits, not the clock, so that a game which was itself suspended blames nobody."""
        for _ in range(max(1, round(seconds / SLICE_SECONDS))):
            if packet := self.poll(SLICE_SECONDS):
                return packet
        raise ChildHung

    def note_success(self) -> None:
        self.failures = 0

    def note_failure(self) -> None:
        self.stop()
        self._rested_at = time.monotonic() + self._rests[min(self.failures, len(self._rests) - 1)]
        self.failures += 1

    def kill(self) -> None:
        """Whoever is waiting for a packet gets ChildFailed."""
        if process := self._process:
            process.kill()

    def stop(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                assert process.stdin
                process.stdin.close()
        self._process = None


def _collect(pipe: IO[bytes], packets: "queue.SimpleQueue[Packet | None]") -> None:
    with pipe, contextlib.suppress(OSError):
        while packet := read_packet(pipe):
            packets.put(packet)
    packets.put(None)
