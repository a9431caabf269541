"""Notices devices that are connected during a game, and moves the streams to them."""

import contextlib
import json
import sys
import threading
from collections.abc import Sequence

from voicegame.processes.packets import Packet
from voicegame.sound.devices.faults import DeviceError
from voicegame.sound.devices.listing import DEFAULT
from voicegame.sound.devices.portaudio import Message
from voicegame.sound.devices.process import OPENING_SECONDS, PortAudioProcess
from voicegame.sound.devices.stream import DeviceStream

# PulseAudio and PipeWire move a stream to a new default device. On Windows and macOS it stays where it was opened.
SYSTEM_MOVES_STREAMS = sys.platform == "linux"
DEFAULTS_SECONDS = 3.0
CHOSEN_SECONDS = 8.0  # this look costs a new process


class DeviceWatcher:
    def __init__(self, streams: Sequence[DeviceStream]) -> None:
        self._streams = streams
        self._process = PortAudioProcess()
        self._closed = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._look_for_chosen, name="chosen devices", daemon=True).start()
        if not SYSTEM_MOVES_STREAMS:
            threading.Thread(target=self._follow_defaults, name="default devices", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._process.kill()

    def _look_for_chosen(self) -> None:
        while not self._closed.wait(CHOSEN_SECONDS):
            for stream in self._streams:
                with contextlib.suppress(DeviceError):  # the stream itself notices a broken sound system
                    if stream.standing_in and stream.find_chosen():
                        stream.reopen()

    def _follow_defaults(self) -> None:
        followed: dict[DeviceStream, str] = {}  # so that a device which won't open is not tried at every look
        while not self._closed.wait(DEFAULTS_SECONDS):
            try:
                listing = json.loads(self._fresh_listing().body)
            except DeviceError:
                self._process.stop()
                continue
            for stream in self._streams:
                default, opened = listing[stream.kind]["default"], stream.opened_name
                if opened and (stream.name == DEFAULT or stream.standing_in):
                    if default not in (opened, followed.get(stream)):
                        stream.reopen()
                    followed[stream] = default
        self._process.stop()

    def _fresh_listing(self) -> Packet:
        if not self._process.running:
            return self._process.open("list")
        self._process.send(Packet(Message.LISTING))
        return self._process.receive(OPENING_SECONDS)
