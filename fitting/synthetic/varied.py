"""Writes copies of labelled recordings as they might sound in another home, so that a few real voices go further.

python -m fitting.synthetic.varied FROM TO SET...
"""

import argparse
import json
from pathlib import Path

import numpy as np
import soundfile

from fitting.synthetic.effects import in_some_home, smaller
from rigs.labelled import parser_for
from voicegame.commands.moment import Expect
from voicegame.sound.recordings import recording_blocks
from voicegame.sound.samples import HEARING_RATE
from voicegame.themes.loading import default_theme

_MOMENTS = (Expect.NUMBER, Expect.NUMBER, Expect.YES_NO, Expect.CHOICE, Expect.ROLL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("source", type=Path, metavar="FROM")
    parser.add_argument("folder", type=Path, metavar="TO")
    parser.add_argument("sets", nargs="+", metavar="SET", help="name a set twice for two copies")
    options = parser.parse_args()
    lines = (line for file in sorted(options.source.glob("*.jsonl")) for line in file.read_text("utf-8").splitlines())
    labels = [json.loads(line) for line in lines if line.strip()]
    chosen = [label for name in options.sets for label in labels if label.get("set") == name]
    chance = np.random.default_rng(0)
    (options.folder / "varied").mkdir(parents=True, exist_ok=True)
    with (options.folder / "varied.jsonl").open("w", encoding="utf-8") as listing:
        for number, label in enumerate(chosen):
            sound = smaller(
                np.concatenate([*recording_blocks(options.source / label["file"])]), chance.uniform(0.92, 1.15)
            )
            file, expect = f"varied/{number:04}.flac", _MOMENTS[chance.integers(len(_MOMENTS))]
            soundfile.write(options.folder / file, in_some_home(sound, chance), HEARING_RATE)
            copy = {key: value for key, value in label.items() if key != "speech_ends"}
            if not (label["command"] or parser_for(default_theme(), False).parse(label.get("text", ""), expect)):
                copy["expect"] = expect
            print(json.dumps(copy | {"file": file, "set": f"{label['set']}+"}), file=listing)


if __name__ == "__main__":
    main()
