"""The child process that a synthesizer runs in, because both kinds can hang or end the process that they are in.

It reads one JSON line for each text, and answers with a count of bytes and that many bytes of int16 samples.
Its first answer, an empty one, says that it is ready.
"""

import contextlib
import ctypes
import json
import os
import queue
import signal
import struct
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Protocol

if TYPE_CHECKING:
    from voicegame.sound.samples import Samples

LENGTH = struct.Struct("<I")
NICENESS = 5  # below the microphone and the loudspeaker, but not starved on a busy laptop
PR_SET_PDEATHSIG = 1


class Voice(Protocol):
    def speak(self, text: str, speed: float) -> "Samples": ...


def main(kind: str, model: str = "") -> None:
    requests, answers = _take_over_the_pipes()
    if sys.platform == "linux":  # works even when this process is stuck
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read_until_the_game_ends, args=(requests, lines), daemon=True).start()

    from voicegame.synthesis.shaping import to_bytes

    voice = _load(kind, Path(model))
    if sys.platform != "win32":  # only now, because a player is waiting for the first word
        os.nice(NICENESS)
    sound = b""
    while True:
        answers.write(LENGTH.pack(len(sound)) + sound)
        answers.flush()
        _give_memory_back()
        sound = to_bytes(voice.speak(*json.loads(lines.get())))


def _load(kind: str, model: Path) -> Voice:
    if kind == "system":
        from voicegame.synthesis.system import SystemVoice

        return SystemVoice()
    from voicegame.synthesis.natural import ESPEAK_DATA_DIR, NaturalVoice

    os.chdir(ESPEAK_DATA_DIR.parent)  # eSpeak fails on a long path to its data
    return NaturalVoice(model, Path(ESPEAK_DATA_DIR.name))


def _take_over_the_pipes() -> tuple[BinaryIO, BinaryIO]:
    """The libraries print, which must not be taken for sound."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _read_until_the_game_ends(requests: BinaryIO, lines: "queue.SimpleQueue[bytes]") -> None:
    with contextlib.suppress(OSError):
        for line in requests:
            lines.put(line)
    os._exit(0)


def _give_memory_back() -> None:
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # only glibc has it
            ctypes.CDLL(None).malloc_trim(0)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except BaseException:
        sys.excepthook(*sys.exc_info())
        os._exit(1)  # an ordinary exit would wait for the libraries' threads
