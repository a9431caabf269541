"""A child process's own end: its pipes to the game, and ending when the game does."""

import contextlib
import ctypes
import os
import queue
import signal
import sys
import threading
from collections.abc import Callable
from typing import NoReturn

from voicegame.processes.packets import Packet, read_packet, write_packets

PR_SET_PDEATHSIG = 1


class Parent:
    def __init__(self) -> None:
        self.packets: queue.SimpleQueue[Packet] = queue.SimpleQueue()
        # Libraries print, which must not be taken for packets. And on Windows, a library that looks at the
        # standard input as it loads waits for any thread that is reading it.
        self._incoming, self._outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, *packets: Packet) -> None:
        write_packets(self._outgoing, *packets)

    def _read(self) -> None:
        with contextlib.suppress(OSError):
            while packet := read_packet(self._incoming):
                self.packets.put(packet)
        os._exit(0)  # the game has ended, or was killed


def serve(program: Callable[..., None]) -> NoReturn:
    """Call `program` with the `Parent` and the command line's arguments."""
    try:
        if sys.platform == "linux":  # works even when this process is stuck
            ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        program(Parent(), *sys.argv[1:])
    except BaseException:
        sys.excepthook(*sys.exc_info())
        os._exit(1)
    os._exit(0)  # an ordinary exit would wait for the libraries' threads, and for a stalled sound server
