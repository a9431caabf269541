"""The only code that touches PortAudio. It runs as a small program of its own, one for each device.

A process can be killed when a sound server hangs, sees a fresh list of devices each time it starts, keeps ALSA's
complaints off the terminal, and never waits for the game's threads. It imports neither numpy nor the game.

    portaudio.py list | microphone NAME | loudspeaker NAME          (an empty NAME is the default device)
"""

import collections
import json
import os
import queue
import struct
import sys
import threading
import time
from enum import IntEnum
from typing import IO, Any, NamedTuple

HEADER = struct.Struct("<BId")
SAMPLE_BYTES = 4
BLOCKS_A_SECOND = 100
BUFFER_SECONDS = 0.04
LONGEST_BACKLOG = 3 * BLOCKS_A_SECOND


class Message(IntEnum):
    LISTING = 1  # JSON: the names of each kind
    OPENED = 2  # JSON: rate, and frames in a block
    FAILED = 3  # a Fault's name
    SAMPLES = 4  # a block of mono float32, from the microphone or for the loudspeaker
    PLAYED = 5  # the loudspeaker took a block
    IDLED = 6  # it had none to take, and played silence


class Packet(NamedTuple):
    message: Message
    body: bytes = b""
    time: float = 0.0  # when the device moved the block, by `perf_counter`, which all processes share


def send(pipe: IO[bytes], message: Message, body: bytes = b"", at: float = 0.0) -> None:
    pipe.write(HEADER.pack(message, len(body), at) + body)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Packet | None:
    """None when the other side has gone."""
    if len(header := pipe.read(HEADER.size)) < HEADER.size:
        return None
    message, size, at = HEADER.unpack(header)
    body = pipe.read(size)
    return Packet(Message(message), body, at) if len(body) == size else None


def _devices(sounddevice: Any, kind: str) -> list[dict[str, Any]]:
    """Windows lists each device once for each of its sound systems; only the default system's are wanted."""
    channels = "max_input_channels" if kind == "microphone" else "max_output_channels"
    return [d for d in sounddevice.query_devices() if d[channels] and d["hostapi"] == sounddevice.default.hostapi]


def _stream(sounddevice: Any, kind: str, name: str, pipe: IO[bytes], blocks: collections.deque[bytes]) -> str:
    """Move blocks for as long as the device works, then name the fault."""
    default = sounddevice.default.device[0 if kind == "microphone" else 1]
    found = [d for d in _devices(sounddevice, kind) if (d["name"] == name if name else d["index"] == default)]
    if not found:
        return "MISSING"
    rate = round(found[0]["default_samplerate"])
    frames = rate // BLOCKS_A_SECOND
    silence = bytes(frames * SAMPLE_BYTES)
    outbox: queue.SimpleQueue[Packet | None] = queue.SimpleQueue()

    def record(buffer: Any, *_: object) -> None:
        if outbox.qsize() < LONGEST_BACKLOG:
            outbox.put(Packet(Message.SAMPLES, bytes(buffer), time.perf_counter()))

    def play(buffer: Any, *_: object) -> None:
        if blocks:
            buffer[:] = blocks.popleft()
            outbox.put(Packet(Message.PLAYED, time=time.perf_counter()))
        else:
            buffer[:] = silence
            if outbox.qsize() < LONGEST_BACKLOG:
                outbox.put(Packet(Message.IDLED, time=time.perf_counter()))

    opener, callback = (
        (sounddevice.RawInputStream, record) if kind == "microphone" else (sounddevice.RawOutputStream, play)
    )
    try:
        stream = opener(
            device=found[0]["index"],
            samplerate=rate,
            blocksize=frames,
            channels=1,
            dtype="float32",
            latency=BUFFER_SECONDS,
            callback=callback,
            finished_callback=lambda: outbox.put(None),  # the only sign of a dead sound server
        )
        stream.start()
    except sounddevice.PortAudioError:
        return "REFUSED"
    send(pipe, Message.OPENED, json.dumps({"rate": rate, "frames": frames}).encode())
    while item := outbox.get():
        send(pipe, *item)
    return "LOST"


def _follow_game(blocks: collections.deque[bytes]) -> None:
    while item := receive(sys.stdin.buffer):
        blocks.append(item.body)
    os._exit(0)  # the game has ended, or was killed


def _serve(pipe: IO[bytes], kind: str, name: str = "") -> None:
    blocks: collections.deque[bytes] = collections.deque()
    threading.Thread(target=_follow_game, args=[blocks], daemon=True).start()
    try:
        import sounddevice
    except (ImportError, OSError):
        send(pipe, Message.FAILED, b"NO_PORTAUDIO")
        return
    if kind == "list":
        names = {each: [d["name"] for d in _devices(sounddevice, each)] for each in ("microphone", "loudspeaker")}
        send(pipe, Message.LISTING, json.dumps(names).encode())
    else:
        send(pipe, Message.FAILED, _stream(sounddevice, kind, name, pipe, blocks).encode())


if __name__ == "__main__":
    try:
        with os.fdopen(os.dup(1), "wb") as to_game:
            os.dup2(2, 1)  # a driver that prints must not garble the messages
            _serve(to_game, *sys.argv[1:])
    finally:
        os._exit(0)  # PortAudio's own tidying up hangs on a stalled server
