"""The game behind the window. What it prints goes to the window, and any packet from there asks it to end."""

import _thread
import contextlib
import io
import signal
import sys
import threading
import time
from collections.abc import Sequence
from enum import IntEnum

from voicegame.native import BLOCKED, is_blocked
from voicegame.processes.child import Parent, serve
from voicegame.processes.packets import Packet
from voicegame.processes.supervisor import ChildFailed, Supervisor
from voicegame.shipped import INSTALL_AGAIN

ENDING_SECONDS = 3
CRASHED = "The game stopped on a fault of its own{}. Start it again, and it offers to go on from the last move."


class Report(IntEnum):
    PRINTED = 1
    COMPLAINED = 2
    ENDED = 3  # with its status


class GameProcess:
    """The window's end."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self.status: int | None = None  # until it has ended
        self._complaints = ""
        self._process = Supervisor(__name__)
        try:
            self._process.start(*arguments)
        except ChildFailed as failure:
            cause = str(failure.__cause__)
            self.status = 1
            self._complaints = BLOCKED if is_blocked(cause) else f"The game can't start ({cause}). {INSTALL_AGAIN}"

    @property
    def trouble(self) -> str:
        """Why it ended, if it failed."""
        return self._complaints.strip().rpartition("\n")[2].removeprefix("voicegame: ") if self.status else ""

    @property
    def has_news(self) -> bool:
        return self.status is None and self._process.has_packets

    def read(self, seconds: float = 0.25) -> str:
        """The next text that it has printed, if any."""
        try:
            packet = self._process.poll(seconds) or Packet()
        except ChildFailed:
            packet = Packet(Report.COMPLAINED, f"\n{CRASHED.format('')}\n".encode())
            self.status = 1
        text = packet.body.decode()
        if packet.kind == Report.ENDED:
            self.status = int(text)
            return ""
        if packet.kind == Report.COMPLAINED:
            self._complaints = (self._complaints + text)[-4000:]
        return text

    def close(self) -> None:
        if self.status is None:
            self._process.send(Packet())
            deadline = time.monotonic() + ENDING_SECONDS
            while self.status is None and time.monotonic() < deadline:
                self.read()
            self.status = 0
        self._process.stop()


class Forwarder(io.TextIOBase):
    def __init__(self, window: Parent, kind: Report) -> None:
        self._window, self._kind = window, kind

    def write(self, text: str) -> int:
        self._window.send(Packet(self._kind, text.encode(errors="replace")))
        return len(text)


def _main(window: Parent, *arguments: str) -> None:
    def end_when_asked() -> None:
        window.packets.get()
        _thread.interrupt_main()

    sys.stdout, sys.stderr = Forwarder(window, Report.PRINTED), Forwarder(window, Report.COMPLAINED)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a desktop may have started us with it ignored
    threading.excepthook = lambda failure: print(f"A part of the game failed ({failure.exc_value!r}). Start it again.")
    threading.Thread(target=end_when_asked, daemon=True).start()
    status = 0
    with contextlib.suppress(KeyboardInterrupt, SystemExit):
        try:
            from voicegame.cli.main import main

            status = main(list(arguments))
        except Exception as error:
            print(CRASHED.format(f" ({error!r})"), file=sys.stderr)
            status = 1
    window.send(Packet(Report.ENDED, str(status).encode()))


if __name__ == "__main__":
    serve(_main)
