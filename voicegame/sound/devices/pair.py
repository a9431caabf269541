"""The microphone and the loudspeaker, as the rest of the game sees them."""

import sys
from collections.abc import Callable

from voicegame.sound.capture import Capture
from voicegame.sound.devices.duplex import Duplex
from voicegame.sound.devices.faults import DeviceNews, Kind
from voicegame.sound.devices.listing import find_device
from voicegame.sound.devices.loudspeaker import Loudspeaker
from voicegame.sound.devices.microphone import Microphone
from voicegame.sound.devices.stream import DeviceStream
from voicegame.sound.devices.watching import DeviceWatcher
from voicegame.sound.mixer import Mixer

__all__ = ["DeviceNews", "Devices", "find_device"]

SWITCH_SECONDS = 0.001


class Devices:
    """Plays the mixer, and is a `Source` of captures. `mic` and `speaker` are parts of names, or None for the default.

    `report` is called from other threads, at each change. A device counts as working until it is found not to be.
    """

    def __init__(
        self,
        mixer: Mixer,
        mic: str | None,
        speaker: str | None,
        report: Callable[[DeviceNews], None],
        listen: bool = True,
    ) -> None:
        self._mixer, self._listens = mixer, listen
        self._duplex = Duplex()
        self.loudspeaker = Loudspeaker(speaker, report, mixer, self._duplex)
        self.microphone = Microphone(mic, report, self._duplex)
        self._in_use: list[DeviceStream] = [self.loudspeaker, *[self.microphone] * listen]
        self._watcher = DeviceWatcher(self._in_use)

    @property
    def can_play(self) -> bool:
        return self.loudspeaker.fault is None

    @property
    def can_listen(self) -> bool:
        return self._listens and self.microphone.wanted and self.microphone.fault is None

    @property
    def troubles(self) -> list[str]:
        """What is wrong with the devices now."""
        return [trouble for stream in self._in_use if (trouble := stream.trouble)]

    def stream(self, kind: Kind) -> DeviceStream:
        return self.microphone if kind == "microphone" else self.loudspeaker

    def start(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)  # at Python's usual 5 ms, one busy thread makes the sound stutter
        for stream in self._in_use:
            stream.start()
        self._watcher.start()

    def read(self, timeout: float, eager: bool = True) -> Capture | None:
        self.microphone.eager = self.loudspeaker.eager = eager
        return self._duplex.read(timeout)

    def close(self) -> None:
        self._watcher.close()
        for stream in self._in_use:
            stream.close()
        self._mixer.set_connected(False)
