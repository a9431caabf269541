"""Keeps one device open for the whole game: notices when it fails, says so once, and opens it again."""

import json
import threading
import time
from collections.abc import Callable

from voicegame.sound.devices.faults import DeviceError, DeviceNews, Fault, Kind, explain
from voicegame.sound.devices.link import Link
from voicegame.sound.devices.listing import DEFAULT, Device, list_devices, matching

STALL_SECONDS = 2.5
OPENING_SECONDS = 5.0
RETRY_SECONDS = (0.5, 1, 1, 1, 2, 2, 2, 3)
LOOK_AGAIN_SECONDS = 8.0  # for the chosen device, while the default stands in for it
WATCH_SECONDS = 0.25


class Keeper:
    """A subclass moves the samples in `_pump`, and calls `_working` once they flow."""

    kind: Kind

    def __init__(self, name: str | None, report: Callable[[DeviceNews], None]) -> None:
        self.fault: Fault | None = None
        self._name = None if (name or DEFAULT).casefold() == DEFAULT else name
        self._report = report
        self._closed = threading.Event()
        self._link: Link | None = None
        self._opened = False
        self._standing_in = False
        self._told_of_stand_in = False
        self._switching = False
        self._failures = 0
        self._runner = threading.Thread(target=self._run, name=self.kind, daemon=True)

    def start(self) -> None:
        self._runner.start()
        threading.Thread(target=self._watch, name=f"{self.kind} watch", daemon=True).start()
        if self._name:
            threading.Thread(target=self._look_for_chosen, name=f"{self.kind} search", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        if link := self._link:
            link.kill()
        if self._runner.is_alive():
            self._runner.join(0.3)

    def _pump(self, link: Link, rate: int, frames: int) -> None:
        """Returns to have the device opened afresh."""
        raise NotImplementedError

    def _working(self) -> None:
        self._failures = 0
        if self.fault is None and self._standing_in == self._told_of_stand_in:
            return
        message = f"The {self.kind} is working again."
        if self._standing_in:
            message = f"I can't find the {self.kind} \"{self._name}\", so I'm using the usual one."
        elif self._told_of_stand_in:
            message = f'The {self.kind} "{self._name}" is back.'
        self.fault, self._told_of_stand_in = None, self._standing_in
        self._report(DeviceNews(self.kind, True, message))

    def _failed(self, fault: Fault) -> None:
        first, self.fault = self.fault is None, fault
        if first:
            self._report(DeviceNews(self.kind, False, explain(self.kind, fault)))

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                self._use(self._choose())
            except DeviceError as error:
                if self._switching:
                    self._switching = False
                elif not self._closed.is_set():
                    self._failed(error.fault)
                    self._closed.wait(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)])
                    self._failures += 1

    def _chosen(self) -> Device | None:
        return next(iter(matching(list_devices(self.kind), self._name or DEFAULT)), None)

    def _choose(self) -> Device:
        chosen = self._chosen() if self._name else Device(DEFAULT)
        self._standing_in = chosen is None
        return chosen or Device(DEFAULT)

    def _use(self, device: Device) -> None:
        self._opened = False
        link = self._link = Link([self.kind, device.portaudio_name], device.environment)
        try:
            if not self._closed.is_set():
                stream = json.loads(link.receive().body)
                self._opened = True
                self._pump(link, stream["rate"], stream["frames"])
        finally:
            self._link = None
            link.close()

    def _watch(self) -> None:
        """Counts its own waits, not the clock, so that a game which was itself suspended blames no device."""
        quiet, heard = 0.0, time.monotonic()
        while not self._closed.wait(WATCH_SECONDS):
            if link := self._link:
                quiet, heard = quiet + WATCH_SECONDS if link.last_heard == heard else 0.0, link.last_heard
                if quiet >= (STALL_SECONDS if self._opened else OPENING_SECONDS):
                    link.kill(Fault.STALLED)

    def _look_for_chosen(self) -> None:
        while not self._closed.wait(LOOK_AGAIN_SECONDS):
            try:
                if self._standing_in and self._chosen() and (link := self._link):
                    self._switching = True
                    link.kill()
            except DeviceError:
                continue  # the device's own thread notices a broken sound system
