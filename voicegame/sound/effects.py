"""The sound effects that audio/make.py made."""

import functools
from importlib import resources

import soundfile

from voicegame.sound.samples import Samples


@functools.cache
def effect(name: str) -> Samples:
    """Samples at PLAYING_RATE. Every caller gets the same array, so it is read-only."""
    with resources.as_file(resources.files("voicegame.audio") / f"{name}.flac") as path:
        samples: Samples = soundfile.read(path, dtype="float32")[0]
    samples.flags.writeable = False
    return samples
