"""The microphone and the loudspeaker, as the rest of the game sees them."""

import sys
from collections.abc import Callable

from voicegame.sound.capture import Capture
from voicegame.sound.devices.duplex import Duplex
from voicegame.sound.devices.faults import DeviceNews
from voicegame.sound.devices.listing import find_device
from voicegame.sound.devices.loudspeaker import Loudspeaker
from voicegame.sound.devices.microphone import Microphone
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
        self._mixer = mixer
        self._duplex = Duplex()
        self._loudspeaker = Loudspeaker(speaker, report, mixer, self._duplex)
        self._microphone = Microphone(mic, report, self._duplex) if listen else None

    @property
    def can_play(self) -> bool:
        return self._loudspeaker.fault is None

    @property
    def can_listen(self) -> bool:
        return self._microphone is not None and self._microphone.fault is None

    def start(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)  # at Python's usual 5 ms, one busy thread makes the sound stutter
        self._loudspeaker.start()
        if self._microphone:
            self._microphone.start()

    def read(self, timeout: float) -> Capture | None:
        return self._duplex.read(timeout)

    def close(self) -> None:
        if self._microphone:
            self._microphone.close()
        self._loudspeaker.close()
        self._mixer.set_connected(False)
