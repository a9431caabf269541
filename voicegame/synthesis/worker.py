"""The child process that a synthesizer runs in, because both kinds can hang or end the process that they are in.

Each packet from the game is a text and a speed as JSON, and is answered with int16 samples. The first answer, an empty
one, says that the voice has loaded.
"""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from voicegame.processes.child import Parent, serve
from voicegame.processes.memory import give_memory_back
from voicegame.processes.packets import Packet

if TYPE_CHECKING:
    from voicegame.sound.samples import Samples

NICENESS = 5  # below the microphone and the loudspeaker, but not starved on a busy laptop


class Speaks(Protocol):
    def speak(self, text: str, speed: float) -> "Samples": ...


def _main(game: Parent, kind: str, file: str = "") -> None:
    from voicegame.synthesis.shaping import to_bytes

    voice = _load(kind, Path(file))
    if sys.platform != "win32":  # only now, because a player is waiting for the first word
        os.nice(NICENESS)
    game.send(Packet())
    while True:
        give_memory_back()
        game.send(Packet(body=to_bytes(voice.speak(*json.loads(game.packets.get().body)))))


def _load(kind: str, file: Path) -> Speaks:
    if kind == "system":
        from voicegame.synthesis.system import SystemVoice

        return SystemVoice()
    from voicegame.synthesis.natural import ESPEAK_DATA_DIR, NaturalVoice

    os.chdir(ESPEAK_DATA_DIR.parent)  # eSpeak fails on a long path to its data
    return NaturalVoice(file, Path(ESPEAK_DATA_DIR.name))


if __name__ == "__main__":
    serve(_main)
