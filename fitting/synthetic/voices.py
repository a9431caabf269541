"""The synthesizers, and the habits of speech that they are given."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import EspeakPhonemizer

from voicegame.sound.samples import HEARING_RATE, Samples

_VOWEL = "[ˈˌ]?[aeiouæɐɑɒɔəɚɛɜɪʊʌᵻ]"
HABITS = {
    "gliding": [(f"[ɹl](?={_VOWEL})", "w")],
    "lost s": [(r"\bsk", "ɡ"), (r"\bst", "d"), (r"\bsp", "b")],
    "simpler clusters": [("(?<=[pbtdkɡfθ])[ɹl]", ""), ("l(?=[kpv])", "")],
    "fronting": [("k", "t"), ("ɡ", "d")],
    "stopping": [("ð", "d"), ("θ", "t"), ("v", "b"), ("ʃ", "t")],
    "lisp": [("s", "θ"), ("z", "ð")],
    "lost endings": [(r"(?<=\w\w)[ptkdmnlsz](?=[ !.,?]|$)", "")],
    "lost syllables": [(r"\b[ɐə](?=\w{4})", ""), ("(?<=\\w{4})[ɚə]ɹ?(?=\\w{3})", "")],
    "no r": [(f"ɹ(?!{_VOWEL})", ""), ("ɚ", "ə")],
    "voicing": [(r"\bk", "ɡ"), (r"\bt", "d"), (r"\bp", "b")],
    "no h": [(r"\bh", "")],
}
_KOKORO_RATE, _KOKORO_STYLE = 24_000, 256


@dataclass(frozen=True)
class Synthesizer:
    name: str
    speak: Callable[[str, float], Samples]  # phonemes and a speed
    quick: bool


@cache
def _phonemizer() -> EspeakPhonemizer:
    return EspeakPhonemizer()


def phonemes(text: str, habits: Iterable[str]) -> str:
    sounds = " ".join(map("".join, _phonemizer().phonemize("en-us", text)))
    for pattern, replacement in (change for habit in habits for change in HABITS[habit]):
        sounds = re.sub(pattern, replacement, sounds)
    return sounds


def piper(file: Path) -> Synthesizer:
    voice = PiperVoice(_session(file), PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes())))

    def speak(sounds: str, speed: float) -> Samples:
        ids = voice.phonemes_to_ids(list(f" {sounds}"))
        samples = voice.phoneme_ids_to_audio(ids, SynthesisConfig(length_scale=1 / speed))
        return _trimmed(np.asarray(samples), voice.config.sample_rate)

    return Synthesizer(file.stem.split("-")[1], speak, quick=True)


def kokoro(file: Path) -> Synthesizer:
    """`file` is a voice. The network, kokoro.onnx, and its tokenizer.json lie beside it."""
    tokens = json.loads(file.with_name("tokenizer.json").read_bytes())["model"]["vocab"]
    styles = np.fromfile(file, np.float32).reshape(-1, 1, _KOKORO_STYLE)

    def speak(sounds: str, speed: float) -> Samples:
        ids = [tokens[each] for each in sounds if each in tokens]
        inputs = {"input_ids": [[0, *ids, 0]], "style": styles[len(ids)], "speed": np.array([speed], np.float32)}
        return _trimmed(_session(file.with_name("kokoro.onnx")).run(None, inputs)[0][0], _KOKORO_RATE)

    return Synthesizer(file.stem, speak, quick=False)


def spoken(synthesizer: Synthesizer, sounds: str, speed: float, shelf: Path) -> Samples:
    """What has been synthesized is kept on the `shelf`."""
    file = shelf / f"{hashlib.sha256(f'{synthesizer.name} {sounds} {speed}'.encode()).hexdigest()[:20]}.npy"
    if not file.exists():
        np.save(file, synthesizer.speak(sounds, speed))
    samples: Samples = np.load(file)
    return samples


@cache
def _session(file: Path) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(str(file), options)


def _trimmed(samples: Samples, rate: int) -> Samples:
    samples = soxr.resample(samples / np.abs(samples).max(), rate, HEARING_RATE).astype(np.float32)
    loud = np.flatnonzero(np.abs(samples) > 0.01)
    return samples[loud[0] : loud[-1]]
