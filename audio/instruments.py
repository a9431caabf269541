"""Toy instruments, made of sine waves and noise."""

import numpy as np
from numpy.typing import NDArray

from voicegame.sound.samples import PLAYING_RATE

Wave = NDArray[np.float64]
Partials = tuple[tuple[float, float], ...]  # (multiple of the pitch, strength)

MARIMBA: Partials = ((1, 1), (2, 0.1), (4, 0.18))
BELL: Partials = ((1, 1), (2, 0.3), (3, 0.12), (4.2, 0.05))
HORN: Partials = ((1, 1), (2, 0.65), (3, 0.42), (4, 0.22), (5, 0.11), (6, 0.05))
REED: Partials = ((1, 1), (3, 0.45), (5, 0.22), (7, 0.1))
FLUTE: Partials = ((1, 1), (2, 0.16), (3, 0.04))
DRUM: Partials = (
    (1, 0.7),
    (2, 1),
    (3, 0.7),
    (4, 0.4),
    (5, 0.2),
)  # a laptop can't play the lowest, so the rest imply it
NOTES = "C C# D D# E F F# G G# A A# B".split()  # noqa: SIM905


def hertz(note: str) -> float:
    return 440 * 2 ** ((NOTES.index(note[:-1]) - 9) / 12 + int(note[-1]) - 4)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * PLAYING_RATE), dtype=np.float64) / PLAYING_RATE


def eased(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(wave)) / PLAYING_RATE
    ramp = np.minimum(np.minimum(time / attack, time[::-1] / release), 1)
    return np.asarray(wave * np.sin(ramp * np.pi / 2) ** 2)


def _phase(notes: str, seconds: float, vibrato: float = 0) -> Wave:
    """Several notes make a glide through them."""
    time, octaves = clock(seconds), np.log2([hertz(note) for note in notes.split()])
    pitch = 2 ** np.interp(time, np.linspace(0, seconds, len(octaves)), octaves)
    return 2 * np.pi * np.cumsum(pitch * (1 + vibrato * np.sin(2 * np.pi * 11 * time))) / PLAYING_RATE


def struck(notes: str, seconds: float, partials: Partials = MARIMBA, damping: float = 3) -> Wave:
    phase, age = _phase(notes, seconds), clock(seconds) / seconds
    rings = [level * np.sin(step * phase) * np.exp(-damping * age * step**0.5) for step, level in partials]
    return eased(np.sum(rings, axis=0), 0.004, seconds / 4)


def blown(notes: str, seconds: float, partials: Partials = FLUTE, vibrato: float = 0) -> Wave:
    phase = _phase(notes, seconds, vibrato)
    wave = np.sum([level * np.sin(step * phase) for step, level in partials], axis=0)
    return eased(wave * np.linspace(1, 0.7, len(wave)), 0.018, seconds / 2.5)


def breath(chance: np.random.RandomState, notes: str, seconds: float) -> Wave:
    """Noise about an octave wide, around a gliding pitch."""
    phase = _phase(notes, seconds)
    steps, starts = 2 ** chance.normal(0, 0.3, (60, 1)), chance.uniform(0, 2 * np.pi, (60, 1))
    return eased(np.sin(steps * phase + starts).sum(axis=0) / 8, seconds / 3, seconds / 2)


def knock(chance: np.random.RandomState, pitch: float, seconds: float) -> Wave:
    """A wooden die: a few modes that are out of tune with each other and die quickly."""
    time = clock(seconds)
    modes = pitch * np.array([[0.45], [1], [1.6], [2.3], [3.1]]) * chance.uniform(0.92, 1.08, (5, 1))
    levels = np.array([[0.5], [1], [0.7], [0.4], [0.15]])
    wave = (levels * np.sin(2 * np.pi * modes * time)).sum(axis=0) * np.exp(-6 * time / seconds)
    return eased(wave, 0.0012, seconds / 4)


def arranged(seconds: float, *parts: tuple[float, Wave]) -> Wave:
    """Each part is a starting time and a wave."""
    whole = np.zeros_like(clock(seconds))
    for start, wave in parts:
        room = whole[round(start * PLAYING_RATE) :]
        room[: len(wave)] += wave[: len(room)]
    return eased(whole, 0.001, 0.015)
