"""The natural voice, through Piper."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from voicegame.sound.samples import Samples
from voicegame.voice.shaping import shaped, silence

__all__ = ["ESPEAK_DATA_DIR", "NaturalVoice"]

PACE = 1.35
SENTENCE_GAP_SECONDS = 0.18


class NaturalVoice:
    def __init__(self, model: Path, espeak_data: Path = ESPEAK_DATA_DIR) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # both keep the longest sentence's memory
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC  # more only loads slower
        self._piper = PiperVoice(
            session=onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"]),
            config=PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())),
            espeak_data_dir=espeak_data,
        )
        self._piper.phonemize("Hello")  # without its data eSpeak ends the process: better now than in mid-game

    def speak(self, text: str, speed: float) -> Samples:
        config = SynthesisConfig(length_scale=1 / (PACE * speed), noise_scale=0, noise_w_scale=0)
        pieces = []
        for chunk in self._piper.synthesize(text, config):
            pieces += [silence(SENTENCE_GAP_SECONDS / speed), shaped(chunk.audio_float_array)]
        return np.concatenate([silence(0), *pieces[1:]])
