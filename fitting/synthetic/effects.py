"""What a throat, a room and a microphone do to speech."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
import soxr
from numpy.random import Generator

from voicegame.recognition.segmenting.frames import pitch_track
from voicegame.sound.samples import HEARING_RATE, Samples

_HOP = 320  # of the pitch track
_SCALE = (0, 2, 4, 5, 7, 9, 12)  # in semitones


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * HEARING_RATE), np.float32)


def smaller(sound: Samples, times: float) -> Samples:
    """From a throat so many times shorter, and faster by as much."""
    return np.asarray(soxr.resample(sound, HEARING_RATE * times, HEARING_RATE), np.float32)


def intoned(sound: Samples, melody: Callable[[float, float], float], stretch: float = 1.0) -> Samples:
    """By overlapping its periods anew. `melody` gives the pitch from the time and the old pitch. Vowels `stretch`."""
    hertz, clearness = pitch_track(np.pad(sound, _HOP), softest=0)
    sound, marks = np.pad(sound, (0, 2 * _HOP)), [_HOP]
    while marks[-1] < len(sound) - 2 * _HOP:
        marks.append(marks[-1] + round(HEARING_RATE / hertz[min(marks[-1] // _HOP, len(hertz) - 1)]))
    out, place, due = np.zeros(round(len(sound) * max(stretch, 1)) + 4 * _HOP, np.float32), float(_HOP), float(_HOP)
    for mark, following in pairwise(marks):
        period, voiced = following - mark, clearness[min(mark // _HOP, len(hertz) - 1)] > 0.7
        grain = sound[mark - period : mark + period] * np.hanning(2 * period)
        due += period * (stretch if voiced else 1)
        while place < due:
            out[round(place) - period : round(place) + period] += grain
            place += HEARING_RATE / melody(place / HEARING_RATE, HEARING_RATE / period) if voiced else period
    return out[: round(place)]


def sung(sound: Samples, key: float, chance: Generator) -> Samples:
    notes, beat = key * 2 ** (chance.choice(_SCALE, 200) / 12), chance.uniform(0.3, 0.55)
    return intoned(sound, lambda time, _: notes[int(time / beat)] * (1 + 0.01 * np.sin(35 * time)), 4.5 * beat)


def whispered(sound: Samples, chance: Generator) -> Samples:
    size, hop = 512, 128
    window, padded = np.hanning(size), np.pad(sound, size)
    spectra = np.fft.rfft(np.lib.stride_tricks.sliding_window_view(padded, size)[::hop] * window)
    cepstra = np.fft.irfft(np.log(np.abs(spectra) + 1e-4))
    cepstra[:, 28:-27] = 0
    shapes = np.exp(np.fft.rfft(cepstra).real) * np.minimum(1, np.arange(size // 2 + 1) / 24)
    pieces = np.fft.irfft(shapes * np.exp(2j * np.pi * chance.random(shapes.shape))) * window
    out = np.zeros(len(padded), np.float32)
    for place, piece in enumerate(pieces):
        out[place * hop : place * hop + size] += piece
    return out


def shouted(sound: Samples, times: float) -> Samples:
    higher = intoned(sound, lambda _, hertz: hertz * times, 1.2)
    brighter = np.diff(higher, prepend=0) + 0.3 * higher
    return np.asarray(np.tanh(2.5 * brighter / np.abs(brighter).max()), np.float32)


def together(one: Samples, other: Samples, later: float) -> Samples:
    other = np.concatenate([silence(later), other])
    length = max(len(one), len(other))
    return np.pad(one, (0, length - len(one))) + np.pad(other, (0, length - len(other)))


def in_some_home(sound: Samples, chance: Generator) -> Samples:
    """With silence around it, and perhaps an echoing room, clatter, a telephone's bandwidth or clipping."""
    sound = np.concatenate([silence(0.5), sound, silence(0.9)])
    if chance.random() < 0.5:
        sound = _echoing(sound, chance)
    level = float(np.percentile(np.abs(sound), 95)) / 2
    noisy = chance.random() < 0.35
    below = chance.uniform(10, 24) if noisy else chance.uniform(28, 50)
    sound = sound + level * 10 ** (-below / 20) * _noise(len(sound), chance, clatter=noisy and chance.random() < 0.5)
    if chance.random() < 0.15:
        sound = soxr.resample(soxr.resample(sound, HEARING_RATE, 8000), 8000, HEARING_RATE)
    peak = chance.uniform(2, 5) if chance.random() < 0.04 else 10 ** chance.uniform(-1.2, -0.1)
    return np.asarray((sound * peak / np.abs(sound).max()).clip(-1, 1), np.float32)


def _echoing(sound: Samples, chance: Generator) -> Samples:
    times = np.arange(round(chance.uniform(0.2, 0.6) * HEARING_RATE))
    echoes = np.convolve(chance.standard_normal(len(times)), np.ones(2), "same") * 1000 ** (-times / len(times))
    echoes[:60] = 0
    echoes *= 10 ** (chance.uniform(-14, 1) / 20) / np.linalg.norm(echoes)
    echoes[0] = 1
    size = 1 << (len(sound) + len(echoes)).bit_length()
    return np.asarray(np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echoes, size))[: len(sound)], np.float32)


def _noise(length: int, chance: Generator, clatter: bool) -> Samples:
    size = 1 << length.bit_length()
    spectrum = np.fft.rfft(chance.standard_normal(size))
    noise = np.fft.irfft(spectrum * (np.arange(len(spectrum)) + size / 160) ** -chance.uniform(0, 1))[:length]
    noise /= noise.std()
    times = np.arange(1600) / HEARING_RATE
    for start in chance.integers(0, length - len(times), 3 * clatter * length // HEARING_RATE):
        ring = np.sin(2 * np.pi * np.outer(chance.uniform(700, 6000, 4), times)).sum(axis=0)
        noise[start : start + len(times)] += chance.uniform(0.5, 3) * ring * np.exp(-times * chance.uniform(30, 120))
    return np.asarray(noise / noise.std(), np.float32)
