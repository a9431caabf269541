"""The real models, and a synthetic player who says the same thing in the same way every time."""

import functools

import numpy as np
import soxr

from rigs import needs
from voicegame.downloads import models
from voicegame.problem import Problem
from voicegame.recognition.recognizers.interface import Recognizers
from voicegame.recognition.recognizers.loading import load_moonshine, load_recognizers, load_vosk
from voicegame.sound.samples import PLAYING_RATE


def vosk_folder():
    try:
        return models.vosk_folder(None, fetch=False)
    except Problem:
        return needs.missing("Vosk's model (`voicegame setup`)")


@functools.cache
def vosk():
    vosk_folder()
    return load_vosk()


@functools.cache
def moonshine():
    try:
        return load_moonshine()
    except Problem:
        return needs.missing("Moonshine's model (`voicegame setup`)")


def both_recognizers():
    return Recognizers(vosk(), moonshine())


@functools.cache
def any_recognizers():
    """Those that a game on this machine would hear with."""
    try:
        return load_recognizers()
    except Problem:
        return needs.missing("a recognizer's model (`voicegame setup`)")


def voice_file():
    try:
        return models.voice_file(fetch=False)
    except Problem:
        return needs.missing("the natural voice (`voicegame setup`)")


@functools.cache
def _piper():
    import onnxruntime
    from piper import PiperVoice

    onnxruntime.disable_telemetry_events()
    return PiperVoice.load(voice_file())


@functools.cache
def _spoken(text, speed):
    from piper import SynthesisConfig

    config = SynthesisConfig(length_scale=1 / speed, noise_scale=0, noise_w_scale=0)
    samples = np.concatenate([chunk.audio_float_array for chunk in _piper().synthesize(text, config)])
    loud = np.flatnonzero(np.abs(samples) > 0.01)
    return 0.5 * samples[loud[0] : loud[-1]]


def synthesize(text, rate=16_000, speed=1.0, pitch=1.0):
    """Speech with no silence around it. A pitch of about 1.25 raises the formants too, towards a child's."""
    return soxr.resample(_spoken(text, speed / pitch), PLAYING_RATE * pitch, rate).astype(np.float32)
