"""The only code that touches PortAudio. It runs as a child process, one for each device.

A process can be killed when a sound server hangs, sees a fresh list of devices each time it starts, keeps ALSA's
complaints off the terminal, and never waits for the game's threads. It doesn't import numpy, and so starts quickly.

    list | microphone NAME | loudspeaker NAME          (an empty NAME is the default device)
"""

import json
import queue
import sys
import time
from enum import IntEnum
from typing import Any

from voicegame.processes.child import Parent, serve
from voicegame.processes.packets import Packet

SAMPLE_BYTES = 4
BLOCKS_A_SECOND = 50  # each block wakes several threads, which costs more than its samples do
BATCH = 3  # blocks
LEAST_BUFFER_SECONDS = 0.04
ALSA_INPUT_SECONDS = 0.06  # with less, ALSA wakes for every half block. A block comes no later for it
LONGEST_BACKLOG = 3 * BLOCKS_A_SECOND
MOST_REAL_CHANNELS = 8  # a sound server claims dozens, and copies its real ones into them
KINDS = ("microphone", "loudspeaker")


class Message(IntEnum):
    """A packet's time is when the device moved the block."""

    LISTING = 1  # JSON: for each kind, the names and the default. An empty one from the game asks for a fresh one.
    OPENED = 2  # JSON: the device's name, its rate, frames in a block, and channels
    FAILED = 3  # a Fault's name
    SAMPLES = 4  # float32: blocks interleaved from the microphone, or one mono block for the loudspeaker
    PLAYED = 5  # the loudspeaker took a block
    IDLED = 6  # it had none to take, and played silence
    AFTER_GAP = 7  # as SAMPLES, but the microphone's last ones before these were lost
    EAGER = 8  # from the game: pass on each block at once
    PATIENT = 9  # from the game: pass them on in batches, but for those of a sound that is playing


def _devices(sounddevice: Any, kind: str) -> list[dict[str, Any]]:
    """Windows lists each device once for each of its sound systems; only the default system's are wanted."""
    channels = "max_input_channels" if kind == "microphone" else "max_output_channels"
    return [d for d in sounddevice.query_devices() if d[channels] and d["hostapi"] == sounddevice.default.hostapi]


def _find(sounddevice: Any, kind: str, name: str = "") -> dict[str, Any] | None:
    default = sounddevice.default.device[KINDS.index(kind)]
    return next(
        (d for d in _devices(sounddevice, kind) if (d["name"] == name if name else d["index"] == default)), None
    )


def _list(sounddevice: Any, game: Parent) -> None:
    while True:
        listing = {
            kind: {
                "names": [device["name"] for device in _devices(sounddevice, kind)],
                "default": (_find(sounddevice, kind) or {}).get("name"),
            }
            for kind in KINDS
        }
        game.send(Packet(Message.LISTING, json.dumps(listing).encode()))
        game.packets.get()
        sounddevice._terminate()  # PortAudio looks for devices only as it starts
        sounddevice._initialize()


class _Callbacks:
    """PortAudio's callbacks, which must never wait."""

    def __init__(self, game: Parent, frames: int) -> None:
        self.outbox: queue.SimpleQueue[list[Packet]] = queue.SimpleQueue()  # an empty list ends it
        self._game, self._silence = game, bytes(frames * SAMPLE_BYTES)
        self._batch: list[Packet] = []
        self._eager = self._broken = self._sounded = False

    def record(self, buffer: Any, *details: Any) -> None:
        self._from_the_game()
        self._broken |= bool(details[-1].input_overflow)
        self._batch.append(Packet(Message.SAMPLES, bytes(buffer), time.perf_counter()))
        if self._eager or len(self._batch) >= BATCH:
            batch, self._batch = self._batch, []
            kind = Message.AFTER_GAP if self._broken else Message.SAMPLES
            self._broken = self.outbox.qsize() >= LONGEST_BACKLOG
            if not self._broken:
                self.outbox.put([Packet(kind, b"".join(each.body for each in batch), batch[-1].time)])

    def play(self, buffer: Any, *details: Any) -> None:
        sound = self._from_the_game()
        buffer[:] = sound or self._silence
        if sound or self.outbox.qsize() < LONGEST_BACKLOG:
            self._batch.append(Packet(Message.PLAYED if sound else Message.IDLED, time=time.perf_counter()))
        if self._batch and (sound or self._sounded or self._eager or len(self._batch) >= BATCH):
            self.outbox.put(self._batch)
            self._batch = []
        self._sounded = bool(sound)

    def _from_the_game(self) -> bytes:
        """Its next block, if it has sent one."""
        while not self._game.packets.empty():
            if (packet := self._game.packets.get()).kind == Message.SAMPLES:
                return packet.body
            self._eager = packet.kind == Message.EAGER
        return b""


def _stream(sounddevice: Any, game: Parent, kind: str, name: str) -> str:
    """Move blocks for as long as the device works, then name the fault."""
    if not (device := _find(sounddevice, kind, name)):
        return "MISSING"
    rate = round(device["default_samplerate"])
    frames = rate // BLOCKS_A_SECOND
    callbacks = _Callbacks(game, frames)
    if kind == "microphone":
        own = device["max_input_channels"]
        opener, callback, latency = sounddevice.RawInputStream, callbacks.record, device["default_low_input_latency"]
        latency = max(latency, ALSA_INPUT_SECONDS) if sys.platform == "linux" else latency
        channel_counts = dict.fromkeys([own if own <= MOST_REAL_CHANNELS else 2, 1])
    else:
        opener, callback, latency = sounddevice.RawOutputStream, callbacks.play, device["default_low_output_latency"]
        channel_counts = {1: None}
    for channels in channel_counts:
        try:
            stream = opener(
                device=device["index"],
                samplerate=rate,
                blocksize=frames,
                channels=channels,
                dtype="float32",
                latency=max(latency, LEAST_BUFFER_SECONDS),  # Windows's MME needs 90 ms
                callback=callback,
                finished_callback=lambda: callbacks.outbox.put([]),  # the only sign of a dead sound server
            )
            stream.start()
        except sounddevice.PortAudioError:
            continue
        opened = {"name": device["name"], "rate": rate, "frames": frames, "channels": channels}
        game.send(Packet(Message.OPENED, json.dumps(opened).encode()))
        while packets := callbacks.outbox.get():
            game.send(*packets)
        return "LOST"
    return "REFUSED"


def _main(game: Parent, kind: str, name: str = "") -> None:
    try:
        import sounddevice
    except (ImportError, OSError):
        game.send(Packet(Message.FAILED, b"NO_PORTAUDIO"))
        return
    except Exception:  # its own PortAudioError, when the system's sound service is not running
        game.send(Packet(Message.FAILED, b"MISSING"))
        return
    if kind == "list":
        _list(sounddevice, game)
    else:
        game.send(Packet(Message.FAILED, _stream(sounddevice, game, kind, name).encode()))


if __name__ == "__main__":
    serve(_main)
