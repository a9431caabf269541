"""The sound effects that audio/make.py made."""

import functools

import soundfile

from voicegame.shipped import shipped_folder
from voicegame.sound.samples import Samples


@functools.cache
def effect(name: str) -> Samples:
    """Samples at PLAYING_RATE. Every caller gets the same array, so it is read-only."""
    samples: Samples = soundfile.read(shipped_folder("audio") / f"{name}.flac", dtype="float32")[0]
    samples.flags.writeable = False
    return samples
