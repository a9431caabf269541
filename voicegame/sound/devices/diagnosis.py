"""What the levels at a microphone mean, in words for a parent. Levels are RMS, in decibels below full scale."""

import math
from dataclasses import dataclass

import numpy as np

from voicegame.sound.devices.faults import sound_settings
from voicegame.sound.samples import HEARING_RATE, Samples

FRAME = HEARING_RATE // 20
LOWEST = -100.0
FAINT_VOICE, NOISY_ROOM, STRONG_ECHO = -42.0, -38.0, -32.0
OVER_NOISE, CLEAR_OF_NOISE = 6.0, 15.0
FULL_SCALE, MOST_CLIPPED = 0.98, 0.01


@dataclass(frozen=True)
class Levels:
    usual: float
    loudest: float
    clipped: bool


def decibels(power: float) -> float:
    return max(LOWEST, 10 * math.log10(power + 1e-30))


def levels(sound: Samples) -> Levels:
    """`loudest` is of the loudest fifth of a second, so that one click doesn't count."""
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    if not len(frames):
        return Levels(LOWEST, LOWEST, False)
    powers = frames.var(axis=1)
    top = np.argsort(powers)[-4:]
    clipped = float(np.mean(np.abs(frames[top]) > FULL_SCALE)) > MOST_CLIPPED
    return Levels(decibels(float(np.median(powers))), decibels(float(powers[top[0]])), clipped)


def verdict(voice: Levels, noise: float) -> str:
    if voice.clipped:
        return "too loud"
    if voice.loudest < noise + OVER_NOISE:
        return "no voice"
    return "too quiet" if voice.loudest < FAINT_VOICE else "good"


def microphone_troubles(voice: Levels, noise: float) -> list[str]:
    volume, found = f"the microphone's volume in {sound_settings()}", verdict(voice, noise)
    trouble = {
        "too loud": f"The microphone is too loud, so words are clipped. Sit farther away, or turn down {volume}.",
        "too quiet": f"The voice is too quiet. Sit closer, or turn up {volume}.",
        "no voice": f"I heard no voice. If you spoke, turn up {volume}, or choose another microphone with --mic.",
    }.get(found)
    troubles = [trouble] if trouble else []
    if noise > NOISY_ROOM or (found == "good" and voice.loudest < noise + CLEAR_OF_NOISE):
        troubles.append("The room is noisy. Turn off music, fans or the television, or sit closer to the microphone.")
    return troubles


def echo_troubles(left: float) -> list[str]:
    """`left` is the level of the narrator's voice after the echo canceller."""
    if left < STRONG_ECHO:
        return []
    return [
        "The echo is strong, so I may not hear you while I talk. "
        "Turn the loudspeaker down, move it away from the microphone, or use headphones."
    ]
