"""The game's end of the pipes to a PortAudio process."""

import contextlib
import os
import subprocess
import sys
import time
from collections.abc import Mapping

from voicegame.sound.devices import portaudio
from voicegame.sound.devices.faults import DeviceError, Fault
from voicegame.sound.devices.portaudio import Message, Packet

# Ctrl-C is for the game alone, which then ends the process.
OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


class Link:
    """One thread sends, receives and closes; any thread may kill."""

    def __init__(self, arguments: list[str], environment: Mapping[str, str] | None = None) -> None:
        self.last_heard = time.monotonic()
        self._fault = Fault.LOST
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", portaudio.__file__, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, **(environment or {})},
                start_new_session=True,
                creationflags=OWN_GROUP,
            )
        except OSError as error:
            raise DeviceError(Fault.REFUSED) from error

    def send(self, samples: bytes) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # the next `receive` tells why
            portaudio.send(self._process.stdin, Message.SAMPLES, samples)

    def receive(self) -> Packet:
        assert self._process.stdout
        item = portaudio.receive(self._process.stdout)
        if item is None:
            raise DeviceError(self._fault)
        if item.message is Message.FAILED:
            raise DeviceError(Fault[item.body.decode()])
        self.last_heard = time.monotonic()
        return item

    def kill(self, fault: Fault = Fault.LOST) -> None:
        """Make `receive` fail with this fault."""
        self._fault = fault
        self._process.kill()

    def close(self) -> None:
        self._process.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            with contextlib.suppress(OSError):
                assert pipe
                pipe.close()
        self._process.wait()
