"""Recordings, read in small blocks as if from a microphone."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.problem import Problem
from voicegame.sound.channels import ChannelPicker
from voicegame.sound.samples import HEARING_RATE, Samples

MOST_MINUTES = 10
LOWEST_RATE, HIGHEST_RATE = 8_000, 192_000
_BLOCK_SECONDS = 0.02

# What phones and computers record in, and libsndfile can't read, by how such a file begins.
_OTHER_FORMATS = {
    rb"....ftyp": "an MPEG-4 recording (.m4a, .mp4, .mov or .3gp), as phones make",
    rb"\xff[\xf0\xf1\xf8\xf9]": "an AAC recording",
    rb"#!AMR": "an AMR recording",
    rb"caff": "an Apple recording (.caf)",
    rb"\x1aE\xdf\xa3": "a WebM or Matroska recording",
    rb"0&\xb2u": "a Windows Media recording",
}


def recording_blocks(path: Path) -> Iterator[Samples]:
    """Its good channel, at the hearing rate."""
    try:
        if path.exists() and not path.is_file():
            raise Problem(f"{path} is not a file. Name a WAV, FLAC or Ogg recording.")
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as recording:
            yield from _blocks(path, recording)
    except OSError as error:
        raise Problem(f"{path} can't be opened ({error.strerror}). Check the recording's name.") from error
    except soundfile.SoundFileError as error:
        raise Problem(_why_unreadable(path)) from error


def _why_unreadable(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(16)
    for pattern, kind in _OTHER_FORMATS.items():
        if re.match(pattern, start, re.DOTALL):
            converted = path.with_name(f"{path.stem}-converted.wav")
            return (
                f"{path} is {kind}, which the game can't read. Convert it to WAV first: open it in VLC or Audacity "
                f'and export it, or run: ffmpeg -i "{path}" "{converted}"'
            )
    return f"{path} is damaged, or is not a recording. Use a WAV, FLAC or Ogg file."


def _blocks(path: Path, recording: soundfile.SoundFile) -> Iterator[Samples]:
    rate = recording.samplerate
    if not LOWEST_RATE <= rate <= HIGHEST_RATE:
        raise Problem(f"{path} has {rate} samples a second. Record at {LOWEST_RATE} to {HIGHEST_RATE}.")
    if recording.frames > MOST_MINUTES * 60 * rate:
        raise Problem(f"{path} is longer than {MOST_MINUTES} minutes, or its end is missing. Use a shorter recording.")
    resampler = soxr.ResampleStream(rate, HEARING_RATE, 1, dtype="float32")
    channels = ChannelPicker(rate)
    while len(block := recording.read(round(rate * _BLOCK_SECONDS), dtype="float32", always_2d=True)):
        yield resampler.resample_chunk(channels.pick(np.nan_to_num(block).clip(-1, 1)))
    yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
