"""What a small sentence model would add to the rules, and what it would cost. The game does not use one.

FOLDER holds `tokenizer.json` and `onnx/` from Xenova/all-MiniLM-L6-v2. It needs `pip install tokenizers`.
Words for which the rules find no command take the command of the nearest practice example at the same moment, if
that is near enough, as a guess that the game asks about. See docs/understanding.md.
"""

import argparse
import importlib
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import psutil

from rigs import sayings, table_talk
from voicegame.app.reading import read_line
from voicegame.commands.command import Clarity
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Told

NEAR_ENOUGH = (1.1, 0.8, 0.7, 0.6, 0.5)  # cosines; the first leaves the model out
Embed = Callable[[str], np.ndarray]
Examples = dict[str, list[tuple[str, Told]]]  # by what the game is waiting for


def load(folder: Path, file: str) -> Embed:
    tokenizer = importlib.import_module("tokenizers").Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
    session = onnxruntime.InferenceSession(folder / "onnx" / file, options)

    @cache
    def embed(text: str) -> np.ndarray:
        ids = np.array([tokenizer.encode(text).ids])
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = session.run(None, feed)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))

    return embed


def practice() -> Examples:
    """Talk is among them, as examples of no command."""
    said = [(sayings.conversation_at(each.moment), each.text) for each in sayings.sayings("practice")]
    for case in table_talk.cases("practice"):
        *earlier, last = case.text.split(" / ")
        said.append((table_talk.replies_to(table_talk.reply_at(case.moment), earlier)[-1].conversation, last))
    examples: Examples = {}
    for now, text in said:
        examples.setdefault(now.expect, []).append((text, read_line(now, text, as_spoken=True)))
    return examples


def reader(embed: Embed, examples: Examples, least: float) -> Callable[[Conversation, str, bool], Told]:
    def read(now: Conversation, text: str, spoken: bool) -> Told:
        told = read_line(now, text, spoken)
        if told.command or now.expect not in examples:
            return told
        words, nearest = max(examples[now.expect], key=lambda example: embed(example[0]) @ embed(text))
        if nearest.command is None or embed(words) @ embed(text) < least:
            return told
        return replace(told, command=replace(nearest.command, clarity=Clarity.GUESSED))

    return read


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--file", default="model_quantized.onnx")
    options = parser.parse_args()
    examples, before = practice(), psutil.Process().memory_info().rss
    embed, start = load(options.folder, options.file), time.process_time()
    texts = {text for each in examples.values() for text, _ in each}
    for text in texts:
        embed(text)
    print(f"{(psutil.Process().memory_info().rss - before) / 1e6:.0f} MB more,", end=" ")
    print(f"{1000 * (time.process_time() - start) / len(texts):.1f} ms of processor time a sentence")
    for least in NEAR_ENOUGH:
        read = reader(embed, examples, least)
        children = Counter(
            sayings.grade(each, [read(sayings.conversation_at(each.moment), each.text, True)])
            for each in sayings.sayings("held_back")
        )
        families = Counter(table_talk.grade(case, read=read)[0] for case in table_talk.cases("held_back"))
        print(least, "sayings", dict(children), "table talk", dict(families))


if __name__ == "__main__":
    main()
