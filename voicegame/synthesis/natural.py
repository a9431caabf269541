"""The natural voice, through Piper."""

import json
import re
import textwrap
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from voicegame.sound.samples import Samples
from voicegame.synthesis.shaping import shaped, silence

__all__ = ["ESPEAK_DATA_DIR", "NaturalVoice"]

PACE = 1.35  # the voice learnt from audiobooks, and a game-show host is quicker
SENTENCE_GAP_SECONDS = 0.18
MOST_PHONEMES = 150  # at a time: memory grows with the length of what is synthesized

# What this voice blurs, as patterns of eSpeak's phonemes, and what makes them clear.
CLEARER = {
    "^(?!n.?əʊ|z)": " ",  # without a space first it clips "Hulk" to "ulk", but with one "no" becomes "uh, no"
    "nˈaɪn(?=!|$)": "nˈaɪnn",  # counted alone, "nine" came out as "no"
    "spˈaɪdəɡ": "spˈaɪdɜː ɡ",  # "Spider-Girl" as "spite a girl"
    ", ɔː ": ", ˈɔː ",  # "Hulk, or Storm" as "how course storm"
}


class NaturalVoice:
    def __init__(self, file: Path, espeak_data: Path = ESPEAK_DATA_DIR) -> None:
        onnxruntime.disable_telemetry_events()
        self._piper = PiperVoice(
            session=onnxruntime.InferenceSession(str(file), _frugal_options(), providers=["CPUExecutionProvider"]),
            config=PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes())),
            espeak_data_dir=espeak_data,
        )
        self._piper.phonemize("Hello")  # without its data eSpeak ends the process: better now than in mid-game

    def speak(self, text: str, speed: float) -> Samples:
        # Without Piper's noise a text always sounds the same, so what was checked is what is heard.
        config = SynthesisConfig(length_scale=1 / (PACE * speed), noise_scale=0, noise_w_scale=0)
        pieces = []
        for sentence in self._piper.phonemize(text):
            for phonemes in textwrap.wrap("".join(sentence), MOST_PHONEMES):
                ids = self._piper.phonemes_to_ids(list(_clearer(phonemes)))
                samples = np.asarray(self._piper.phoneme_ids_to_audio(ids, config), np.float32)
                pieces += [silence(SENTENCE_GAP_SECONDS / speed), shaped(samples)]
        return np.concatenate([silence(0), *pieces[1:]])


def _clearer(phonemes: str) -> str:
    for blurred, clear in CLEARER.items():
        phonemes = re.sub(blurred, clear, phonemes)
    return phonemes


def _frugal_options() -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # both keep the longest sentence's memory
    options.enable_mem_reuse = False  # planning it is half of the loading time
    return options
