"""Recordings, read in small blocks as if from a microphone."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.problem import Problem
from voicegame.sound.samples import HEARING_RATE, Samples

MOST_MINUTES = 10
LOWEST_RATE, HIGHEST_RATE = 8_000, 192_000
_BLOCK_SECONDS = 0.02


def recording_blocks(path: Path) -> Iterator[Samples]:
    """Mono, at the hearing rate."""
    try:
        if path.exists() and not path.is_file():
            raise Problem(f"{path} is not a file. Name a WAV, FLAC or Ogg recording.")
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as recording:
            yield from _blocks(path, recording)
    except OSError as error:
        raise Problem(f"{path} can't be opened ({error.strerror}). Check the recording's name.") from error
    except soundfile.SoundFileError as error:
        raise Problem(f"{path} is damaged, or is not a recording. Use a WAV, FLAC or Ogg file.") from error


def _blocks(path: Path, recording: soundfile.SoundFile) -> Iterator[Samples]:
    rate = recording.samplerate
    if not LOWEST_RATE <= rate <= HIGHEST_RATE:
        raise Problem(f"{path} has {rate} samples a second. Record at {LOWEST_RATE} to {HIGHEST_RATE}.")
    if recording.frames > MOST_MINUTES * 60 * rate:
        raise Problem(f"{path} is longer than {MOST_MINUTES} minutes, or its end is missing. Use a shorter recording.")
    resampler = soxr.ResampleStream(rate, HEARING_RATE, 1, dtype="float32")
    while len(block := recording.read(round(rate * _BLOCK_SECONDS), dtype="float32", always_2d=True)):
        yield resampler.resample_chunk(np.nan_to_num(block).clip(-1, 1).mean(axis=1))
    yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
