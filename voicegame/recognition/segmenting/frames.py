"""The unit in which the listener counts time, and what can be measured of a voice in it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from voicegame.sound.samples import HEARING_RATE, Samples

FRAME = 512
FRAME_SECONDS = FRAME / HEARING_RATE
VOICE_STARTS, VOICE_LASTS = 0.5, 0.35  # the detector's chances
GROWN_UP_PITCH = 240.0  # hertz: most women speak below this, and most small children above

_WINDOW = 640
_LOWEST_PITCH, _HIGHEST_PITCH = 70, 650
_NOTE = 10  # steps of the pitch track: a fifth of a second


@dataclass(frozen=True)
class Frame:
    samples: Samples
    chance: float  # that a voice is in it
    level: float  # its root mean square


@dataclass(frozen=True)
class Pitch:
    hertz: float
    clearness: float  # from about 0.3 for a whisper or a clatter to 1 for a sung note


@dataclass(frozen=True)
class Melody:
    steady: float = 0.0  # the share of it that is held notes, as in song
    held: float = 0.0  # and their seconds
    rise: float = 0.0  # of its end, in semitones


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def sound_of(frames: Iterable[Frame]) -> Samples:
    return np.concatenate([np.zeros(0, np.float32), *(frame.samples for frame in frames)])


def usual_peak(frames: Iterable[Frame]) -> float:
    """The level of a voice's stressed vowels."""
    levels = sorted(frame.level for frame in frames)
    return levels[int(0.9 * len(levels))] if levels else 0.0


def talk_level(frames: Iterable[Frame]) -> float:
    """As `usual_peak`, but a player's missed words among the talk don't raise it out of that player's reach."""
    levels = sorted(frame.level for frame in frames)
    return min(levels[int(0.9 * len(levels))], 3 * levels[len(levels) // 2]) if levels else 0.0


def pitch_of(sound: Samples) -> Pitch:
    """The median of the sound's loudest part."""
    hertz, clearness = pitch_track(sound, softest=0.15)
    return Pitch(float(HEARING_RATE / np.median(HEARING_RATE / hertz)), float(np.median(clearness)))


def melody_of(sound: Samples) -> Melody:
    hertz, clearness = pitch_track(sound, softest=0.01)
    notes = np.log2(hertz[clearness > 0.7]) * 12
    if len(notes) <= _NOTE:
        return Melody()
    held = np.ptp(np.lib.stride_tricks.sliding_window_view(notes, _NOTE), axis=1) < 0.7
    rise = np.median(notes[-_NOTE // 2 :]) - np.median(notes)
    return Melody(float(held.mean()), float(held.sum()) * _WINDOW / 2 / HEARING_RATE, float(rise))


def pitch_track(sound: Samples, softest: float) -> tuple[Samples, Samples]:
    """Hertz and clearness, by the YIN method, wherever the sound has this share of its greatest power."""
    padded = np.pad(sound - sound.mean(), (0, max(0, _WINDOW - len(sound))))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[:: _WINDOW // 2]
    power = (windows**2).sum(axis=1)
    loud = windows[power >= softest * power.max()]
    shortest, longest = HEARING_RATE // _HIGHEST_PITCH, HEARING_RATE // _LOWEST_PITCH
    lags = np.arange(1, longest)
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 2 * _WINDOW)) ** 2)[:, lags]
    energy = np.cumsum(loud**2, axis=1)
    difference = energy[:, _WINDOW - 1 - lags] + energy[:, -1:] - energy[:, lags - 1] - 2 * likeness + 1e-12
    difference /= _WINDOW - lags
    dips = (difference * lags / np.cumsum(difference, axis=1))[:, shortest:]
    deepest = dips.min(axis=1, keepdims=True)
    first = ((dips <= deepest + 0.1) & (dips <= np.roll(dips, -1, axis=1))).argmax(axis=1)
    return HEARING_RATE / (shortest + 1 + first), 1 - deepest[:, 0]
