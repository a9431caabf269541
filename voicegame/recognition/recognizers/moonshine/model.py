"""Runs the model: freely, within a grammar, and over any text that it is asked about."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from voicegame.language.words import words_of
from voicegame.problem import Problem
from voicegame.recognition.recognizers.interface import Decoder, FreeReading, Grammar, Likelihood, Reading, Transcript
from voicegame.recognition.recognizers.moonshine.pieces import END, START, Pieces, as_written
from voicegame.recognition.recognizers.moonshine.search import Beam, WordPairs, advance_together
from voicegame.sound.samples import HEARING_RATE, Samples

_HEADS, _HEAD_SIZE = 8, 36
_TOKENS_A_SECOND = 6.5  # past this it is repeating itself
_LEVEL = 0.5
_PRIOR = 0.4  # so much of its liking for a text is taken off the text's score
_UNLISTED = -16.0  # its free reading counts as a rare sentence of the grammar
_WITHIN = 20.0  # of that reading
_SCALE = 0.4  # brings the differences between its scores near to Vosk's
Inputs = dict[str, Any]


class Moonshine:
    name, spells = "moonshine", True

    def __init__(self, folder: Path) -> None:
        try:
            self._encoder = _session(folder / "encoder_model.ort")
            self._decoder = _session(folder / "decoder_model_merged.ort")
            self._pieces = Pieces(folder / "tokenizer.bin")
        except Exception as error:  # ONNX Runtime's errors have no class in common
            raise Problem(f"Moonshine's model is damaged. Delete {folder}, and run `voicegame setup`.") from error
        empty = np.zeros((1, _HEADS, 0, _HEAD_SIZE), np.float32)
        self._no_past = {each.name: empty for each in self._decoder.get_inputs() if each.name.startswith("past")}
        self._past_names = [each.name.replace("present", "past_key_values") for each in self._decoder.get_outputs()[1:]]
        nothing = _heard(np.zeros((1, 1, _HEADS * _HEAD_SIZE), np.float32), HEARING_RATE // 16)
        self._prior = lru_cache(2048)(lambda written: self._score(nothing, written))
        self._pairs = lru_cache(8)(self._word_pairs)

    def knows(self, word: str) -> bool:
        return word.isascii() and word.replace("'", "").isalpha()

    def prepare(self, grammar: Grammar) -> None:
        for pairs in self._pairs(grammar):
            pairs.steps("", "")

    def decoder(self, grammar: Grammar) -> Decoder:
        return _WholeSound(self, grammar)

    def transcribe(self, sound: Samples, grammar: Grammar) -> Transcript:
        sound = np.pad(sound, (0, max(0, HEARING_RATE - len(sound))))
        sound = (sound * (_LEVEL / (np.abs(sound).max() + 1e-6))).astype(np.float32)
        states = self._encoder.run(None, {"input_values": sound[None], "attention_mask": _mask(len(sound))})[0]
        heard = _heard(states, len(sound))
        most_tokens = round(_TOKENS_A_SECOND * len(sound) / HEARING_RATE) + 2
        free = self._free_reading(heard, most_tokens)
        letters = len("".join(words_of(free.text)))
        beams = [Beam(pairs, letters, free.score + _UNLISTED - _WITHIN) for pairs in self._pairs(grammar)]
        self._write(heard, partial(advance_together, beams), most_tokens + 2 if beams else 0)
        found = {text: path for beam in beams for text, path in beam.found().items()}
        known = {text: each.heard for text, each in found.items()} | {free.text: free.score}

        @cache
        def likelihood(text: str) -> Likelihood:
            written = as_written(text, grammar.names).rstrip(".!?")
            return Likelihood(known[text] if text in known else self._score(heard, written), self._prior(written))

        def reading(text: str, score: float, as_read: str) -> Reading:
            return Reading(text, _SCALE * (score - _PRIOR * likelihood(as_read).prior))

        readings = [reading(text, each.score, text) for text, each in found.items()]
        readings.append(reading(" ".join(words_of(free.text)), free.score + _UNLISTED, free.text))
        return Transcript(sorted(readings, key=lambda each: -each.score), FreeReading(free.text, likelihood, states[0]))

    def _word_pairs(self, grammar: Grammar) -> list[WordPairs]:
        """What is likely has a beam to itself, or it would be crowded out by whatever unclear words begin like."""
        everything = [[*grammar.likely, *grammar.seldom]] if grammar.seldom else []
        return [WordPairs(each, self._pieces) for each in (*everything, grammar.likely) if each]

    def _free_reading(self, heard: Inputs, most_tokens: int) -> Reading:
        tokens, scores = list[int](), list[float]()

        def likeliest(chances: Samples) -> list[tuple[int, int]]:
            token = int(chances[0].argmax())
            alike = self._pieces.stops if token in self._pieces.stops else self._pieces.in_any_case(token)
            scores.append(float(np.log(chances[0, alike].sum())))
            tokens.extend([token] * (token != END))
            return [(0, token)] * (token != END)

        self._write(heard, likeliest, most_tokens)
        return Reading(self._pieces.text(tokens), sum(scores))

    def _write(self, heard: Inputs, choose: Callable[[Samples], list[tuple[int, int]]], most_tokens: int) -> None:
        """Several texts at once. From each one's chances, `choose` gives those that go on, each with its next piece."""
        last, past = [START], dict(self._no_past)
        for step in range(most_tokens):
            inputs = {"input_ids": np.array(last, np.int64)[:, None], "use_cache_branch": np.array([step > 0])}
            logits, *present = self._decoder.run(None, heard | past | inputs)
            if not (chosen := choose(_chances(logits[:, 0]))):
                return
            rows, last = [row for row, _ in chosen], [token for _, token in chosen]
            for name, each in zip(self._past_names, present, strict=True):
                if "decoder" in name or not step:  # the encoder's part is the same for all, and is given only once
                    past[name] = each[rows] if "decoder" in name else each

    def _score(self, heard: Inputs, written: str) -> float:
        tokens, stops = self._pieces.tokens(written), self._pieces.stops
        inputs = {"input_ids": np.array([[START, *tokens, stops[0]]], np.int64), "use_cache_branch": np.array([False])}
        chances = _chances(self._decoder.run(["logits"], heard | self._no_past | inputs)[0][0])
        words = [row[self._pieces.in_any_case(token)].sum() for row, token in zip(chances, tokens, strict=False)]
        end = chances[-2, END] + chances[-2, stops].sum() * chances[-1, END]
        return float(np.log(np.array([*words, end]) + 1e-12).sum())


class _WholeSound:
    """The model can't start before it has all of the sound."""

    def __init__(self, model: Moonshine, grammar: Grammar) -> None:
        self._model, self._grammar = model, grammar
        self._parts: list[Samples] = []

    def feed(self, sound: Samples) -> None:
        self._parts.append(sound)

    def transcript(self) -> Transcript:
        return self._model.transcribe(np.concatenate(self._parts), self._grammar)


def _session(file: Path) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # an arena keeps for ever what the longest sound needed
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])


def _mask(samples: int) -> Any:
    return np.ones((1, samples), np.int64)


def _heard(states: Samples, samples: int) -> Inputs:
    return {"encoder_hidden_states": states, "encoder_attention_mask": _mask(samples)}


def _chances(logits: Samples) -> Samples:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    chances: Samples = odds / odds.sum(axis=1, keepdims=True)
    return chances
