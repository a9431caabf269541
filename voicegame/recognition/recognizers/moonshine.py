"""Moonshine tiny, as the second opinion. It knows no grammar, so it can tell "monkey" from the nearest command."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from voicegame.recognition.recognizers.interface import Reading, Transcript
from voicegame.sound.samples import HEARING_RATE, Samples

_START, _END, _FIRST_PIECE = 1, 2, 259
_SPACE = "\u2581".encode()
_HEADS, _HEAD_SIZE = 8, 36
_TOKENS_A_SECOND = 6.5  # past this it is repeating itself
_LEVEL = 0.5
_STOPS = (".", "!", "?", ",", "...")


class Pieces:
    """The parts of words that the model reads and writes. The lower a piece's number, the sooner it is joined."""

    def __init__(self, file: Path) -> None:
        data, place = file.read_bytes(), 0
        self._pieces: list[bytes] = []
        while place < len(data):
            self._pieces.append(data[place + 1 : place + 1 + data[place]])
            place += 1 + data[place]
        self._numbers = {piece: number for number, piece in enumerate(self._pieces) if number >= _FIRST_PIECE}
        self.stops = [_END, *(self._numbers[stop.encode()] for stop in _STOPS)]

    def text(self, tokens: list[int]) -> str:
        return b"".join(self._pieces[each] for each in tokens).replace(_SPACE, b" ").decode(errors="ignore").strip()

    def tokens(self, text: str) -> list[int]:
        return [token for word in text.split() for token in self._word(word)]

    def in_any_case(self, token: int) -> list[int]:
        piece = self._pieces[token]
        return [self._numbers[each] for each in {piece, piece.lower(), piece.title()} if each in self._numbers]

    def _word(self, word: str) -> list[int]:
        parts = [_SPACE, *(letter.encode() for letter in word if letter.encode() in self._numbers)]
        while joins := [
            (self._numbers[a + b], at) for at, (a, b) in enumerate(pairwise(parts)) if a + b in self._numbers
        ]:
            at = min(joins)[1]
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [self._numbers[part] for part in parts]


class Moonshine:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._decoder = (
            _session(folder / f"{name}.ort") for name in ("encoder_model", "decoder_model_merged")
        )
        self._pieces = Pieces(folder / "tokenizer.bin")
        empty = np.zeros((1, _HEADS, 0, _HEAD_SIZE), np.float32)
        self._no_past = {each.name: empty for each in self._decoder.get_inputs() if each.name.startswith("past")}
        self._past_names = [each.name.replace("present", "past_key_values") for each in self._decoder.get_outputs()[1:]]
        nothing = _heard(np.zeros((1, 1, _HEADS * _HEAD_SIZE), np.float32), HEARING_RATE // 16)
        self._prior = lru_cache(2048)(lambda written: self._score(nothing, written))

    def transcribe(self, sound: Samples, names: Sequence[str]) -> Transcript:
        sound = np.pad(sound * (_LEVEL / (np.abs(sound).max() + 1e-6)), (0, max(0, HEARING_RATE - len(sound))))
        inputs = {"input_values": sound[None].astype(np.float32), "attention_mask": np.ones((1, len(sound)), np.int64)}
        heard = _heard(self._encoder.run(None, inputs)[0], len(sound))
        best = self._best(heard, round(_TOKENS_A_SECOND * len(sound) / HEARING_RATE))
        return Transcript(best, lambda text: self._score(heard, _written(text, names)))

    def prior(self, text: str, names: Sequence[str]) -> float:
        return self._prior(_written(text, names))

    def _best(self, heard: dict[str, Any], most_tokens: int) -> Reading:
        tokens, score, past = [_START], 0.0, dict(self._no_past)
        while len(tokens) <= most_tokens:
            first = len(tokens) == 1
            inputs = {"input_ids": np.array([tokens[-1:]], np.int64), "use_cache_branch": np.array([not first])}
            logits, *present = self._decoder.run(None, heard | past | inputs)
            past |= {
                name: each for name, each in zip(self._past_names, present, strict=True) if first or "decoder" in name
            }
            chances = _chances(logits[0])[0]
            token = int(chances.argmax())
            alike = self._pieces.stops if token in self._pieces.stops else self._pieces.in_any_case(token) or [token]
            score += float(np.log(chances[alike].sum()))
            if token == _END:
                break
            tokens.append(token)
        return Reading(self._pieces.text(tokens[1:]), score)

    def _score(self, heard: dict[str, Any], written: str) -> float:
        tokens = self._pieces.tokens(written)
        inputs = {"input_ids": np.array([[_START, *tokens]], np.int64), "use_cache_branch": np.array([False])}
        chances = _chances(self._decoder.run(["logits"], heard | self._no_past | inputs)[0][0])
        wanted = [*map(self._pieces.in_any_case, tokens), self._pieces.stops]
        return float(sum(np.log(row[alike].sum() + 1e-12) for row, alike in zip(chances, wanted, strict=True)))


def _session(file: Path) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # an arena keeps for ever what the longest sound needed
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])


def _heard(states: Samples, samples: int) -> dict[str, Any]:
    return {"encoder_hidden_states": states, "encoder_attention_mask": np.ones((1, samples), np.int64)}


def _chances(logits: Samples) -> Samples:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    chances: Samples = odds / odds.sum(axis=1, keepdims=True)
    return chances


def _written(text: str, names: Sequence[str]) -> str:
    """As the model would write it, with capitals."""
    capitals = {word.lower(): word for name in ("I", *names) for word in re.findall(r"\w+", name)}
    written = re.sub(r"\w+", lambda word: capitals.get(word[0], word[0]), text)
    return written[:1].upper() + written[1:]
