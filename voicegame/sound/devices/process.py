"""A PortAudio process, whose failures are a device's faults."""

from collections.abc import Mapping

from voicegame.processes.packets import Packet
from voicegame.processes.supervisor import ChildFailed, ChildHung, Supervisor
from voicegame.sound.devices import portaudio
from voicegame.sound.devices.faults import DeviceError, Fault
from voicegame.sound.devices.portaudio import Message

OPENING_SECONDS = 10.0
RETRY_SECONDS = (0.5, 1, 1, 1, 2, 2, 2, 3)


class PortAudioProcess(Supervisor):
    def __init__(self) -> None:
        super().__init__(portaudio.__name__, RETRY_SECONDS)

    def open(self, *arguments: str, environment: Mapping[str, str] | None = None) -> Packet:
        """Start it, and return its first answer."""
        try:
            self.start(*arguments, environment=environment)
        except ChildFailed as error:
            raise DeviceError(Fault.REFUSED) from error
        return self.receive(OPENING_SECONDS)

    def receive(self, seconds: float) -> Packet:
        try:
            packet = super().receive(seconds)
        except ChildFailed as error:
            raise DeviceError(Fault.STALLED if isinstance(error, ChildHung) else Fault.LOST) from error
        if packet.kind == Message.FAILED:
            raise DeviceError(Fault[packet.body.decode()])
        return packet
