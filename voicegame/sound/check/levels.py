"""How loud a microphone is. Levels are RMS, in decibels below full scale."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from voicegame.sound.samples import HEARING_RATE, Samples

FRAME = HEARING_RATE // 20
LOWEST = -100.0
FAINT_VOICE, OVER_NOISE, BAR_RANGE = -42.0, 6.0, 60.0
FULL_SCALE, MOST_CLIPPED = 0.98, 0.01

Verdict = Literal["good", "too quiet", "too loud", "no voice"]


@dataclass(frozen=True)
class Levels:
    quietest: float
    usual: float
    loudest: float
    clipped: bool


def decibels(power: float) -> float:
    return max(LOWEST, 10 * math.log10(power + 1e-30))


def levels(sound: Samples) -> Levels:
    """`loudest` is of the loudest fifth of a second, so that one click doesn't count."""
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    if not len(frames):
        return Levels(LOWEST, LOWEST, LOWEST, False)
    powers = frames.var(axis=1)
    top = np.argsort(powers)[-4:]
    clipped = float(np.mean(np.abs(frames[top]) > FULL_SCALE)) > MOST_CLIPPED
    quietest, usual = map(decibels, np.percentile(powers, [10, 50]).tolist())
    return Levels(quietest, usual, decibels(float(powers[top[0]])), clipped)


def verdict(speech: Levels, noise: float) -> Verdict:
    if speech.clipped:
        return "too loud"
    if speech.loudest < noise + OVER_NOISE:
        return "no voice"
    return "too quiet" if speech.loudest < FAINT_VOICE else "good"


def bar_fraction(level: float) -> float:
    return min(1.0, max(0.0, 1 + level / BAR_RANGE))
