"""Writes a labelled folder of synthetic speech: commands, and the talk, coaching and song that are near them.

python -m fitting.synthetic FOLDER VOICE... [--held-back]
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np
import platformdirs
import soundfile
from tqdm import tqdm

from fitting.synthetic.performing import Cast
from fitting.synthetic.script import Script, every_wording
from fitting.synthetic.voices import kokoro, piper
from voicegame.sound.samples import HEARING_RATE

HELD_BACK_SHARE = 0.35


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("voices", nargs="+", type=Path, help="Piper's .onnx files, and Kokoro's .bin files")
    parser.add_argument("--held-back", action="store_true", help="other lines, to grade on. Give other voices too")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, default=platformdirs.user_cache_path("voicegame") / "synthetic")
    options = parser.parse_args()
    for folder in (options.folder / "synthetic", options.cache):
        folder.mkdir(parents=True, exist_ok=True)
    cast = Cast([(piper if file.suffix == ".onnx" else kokoro)(file) for file in options.voices], options.cache)
    chance = random.Random(options.seed)
    if options.held_back:
        lines = list(Script("held_back", chance).at_the_table(HELD_BACK_SHARE))
    else:
        lines = [*Script("practice", chance).at_the_table(1), *every_wording(chance)]
    with (options.folder / "synthetic.jsonl").open("w", encoding="utf-8") as listing:
        for number, line in enumerate(tqdm(lines, "Speaking", disable=None)):
            luck = np.random.default_rng([options.seed, number])
            actors, file = cast.actors(line, luck), f"synthetic/{number:04}.flac"
            soundfile.write(options.folder / file, cast.perform(line, actors, luck), HEARING_RATE)
            label = {"file": file, "set": line.group, "speaker": actors[0].synthesizer.name, "text": line.text}
            label |= {"expect": line.expect, "heroes": line.heroes} if line.heroes else {"expect": line.expect}
            more = {"command": line.command, "takes_name": line.takes_name, "weight": line.weight}
            print(json.dumps(label | more), file=listing, flush=True)


if __name__ == "__main__":
    main()
