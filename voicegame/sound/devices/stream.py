"""One device, open for the whole game: notices when it fails, says so once, and opens it again."""

import json
import threading
from collections.abc import Callable
from typing import NamedTuple

from voicegame.processes.packets import Packet
from voicegame.sound.devices.faults import DeviceError, DeviceNews, Fault, Kind, explain
from voicegame.sound.devices.listing import DEFAULT, Device, list_devices, matching
from voicegame.sound.devices.portaudio import Message
from voicegame.sound.devices.process import PortAudioProcess

STALL_SECONDS = 2.5


class Format(NamedTuple):
    rate: int
    frames: int  # in a block
    channels: int


class _Reopen(Exception):
    pass


class DeviceStream:
    """A subclass moves the samples in `_pump`, and calls `_working` once they flow."""

    kind: Kind

    def __init__(self, name: str | None, report: Callable[[DeviceNews], None]) -> None:
        self.fault: Fault | None = None
        self.name = _whole(name)
        self.standing_in = False  # the chosen device is absent, so the default is used
        self.opened_name: str | None = None  # as PortAudio calls it
        self.wanted = True  # or it stays closed, and that is no fault
        self.eager = self._process_is_eager = False  # each block is passed on at once, and not in a batch
        self._report = report
        self._process = PortAudioProcess()
        self._closed = self._told_of_stand_in = False
        self._reopen = threading.Event()
        self._thread = threading.Thread(target=self._run, name=self.kind, daemon=True)

    @property
    def trouble(self) -> str | None:
        if self.fault:
            return explain(self.kind, self.fault)
        return (
            f"I can't find the {self.kind} \"{self.name}\", so I'm using the usual one." if self.standing_in else None
        )

    def start(self) -> None:
        self._thread.start()

    def choose(self, name: str | None) -> None:
        if _whole(name) != self.name:
            self.name, self._told_of_stand_in = _whole(name), False
            self.reopen()

    def reopen(self) -> None:
        self._reopen.set()

    def set_open(self, wanted: bool) -> None:
        if wanted != self.wanted:
            self.wanted = wanted
            self.reopen()

    def find_chosen(self) -> Device | None:
        if (name := self.name) == DEFAULT:
            return Device(DEFAULT)
        return next(iter(matching(list_devices(self.kind), name)), None)

    def close(self) -> None:
        self._closed = True
        self._reopen.set()
        self._process.kill()
        if self._thread.is_alive():
            self._thread.join(0.3)

    def _pump(self, form: Format) -> None:
        """Returns to have the device opened afresh."""
        raise NotImplementedError

    def _receive(self) -> Packet:
        if self._reopen.is_set():
            raise _Reopen
        if self.eager != self._process_is_eager:
            self._process_is_eager = not self._process_is_eager
            self._process.send(Packet(Message.EAGER if self._process_is_eager else Message.PATIENT))
        return self._process.receive(STALL_SECONDS)

    def _working(self) -> None:
        self._process.note_success()
        if self.fault is None and self.standing_in == self._told_of_stand_in:
            return
        back = f'The {self.kind} "{self.name}" is back.' if self._told_of_stand_in else None
        self.fault, self._told_of_stand_in = None, self.standing_in
        self._report(DeviceNews(self.kind, None, self.trouble or back or f"The {self.kind} is working again."))

    def _failed(self, fault: Fault) -> None:
        first, self.fault = self.fault is None, fault
        if first:
            self._report(DeviceNews(self.kind, fault, explain(self.kind, fault)))

    def _run(self) -> None:
        while not self._closed:
            self._reopen.clear()
            self.opened_name = None
            if not self.wanted:
                self._process.stop()
                self._reopen.wait(STALL_SECONDS)
                continue
            try:
                self._use_device()
            except _Reopen:
                continue
            except DeviceError as error:
                if not self._closed:
                    self._failed(error.fault)
                    self._process.note_failure()
                    self._reopen.wait(self._process.rest_left)
        self._process.stop()

    def _use_device(self) -> None:
        chosen = self.find_chosen()
        self.standing_in, device = chosen is None, chosen or Device(DEFAULT)
        if not self._closed:
            answer = self._process.open(self.kind, device.portaudio_name, environment=device.environment)
            self._process_is_eager = False
            opened = json.loads(answer.body)
            self.opened_name = opened.pop("name")
            self._pump(Format(**opened))


def _whole(name: str | None) -> str:
    return name if name and name.casefold() != DEFAULT else DEFAULT
