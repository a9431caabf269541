"""Fits the listener's confidence to folders of labelled recordings, and grades it on speakers that it has not seen.

python -m fitting FOLDER... --credit "whose recordings they are" [--write]
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from dataclasses import asdict
from importlib import resources
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
from tqdm import tqdm

from fitting.gathering import Gatherer
from fitting.lessons import Lesson, fitted, lesson, unseen
from rigs.labelled import GRADES, clips_in, grade
from voicegame.problem import Problem
from voicegame.recognition.deciding.confidence import CASES, FORMAT, Network

FEWEST_SPEAKERS = 2
SHIPPED = Path(str(resources.files("voicegame.recognition.deciding") / "confidence.json"))
_BINS = (0, 0.05, 0.2, 0.5, 0.8, 0.95, 1.01)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER", help="holds *.jsonl files of labels")
    parser.add_argument("--credit", action="append", default=[], help="goes into the data file; may be repeated")
    parser.add_argument("--write", nargs="?", type=Path, const=SHIPPED, help="the data file (default: the game's own)")
    cache = platformdirs.user_cache_path("voicegame") / "fitting"
    parser.add_argument("--cache", type=Path, default=cache, help="empty it when the wordings change")
    parser.add_argument("--replay", action="store_true", help="after a change to the listener, or a new fit")
    options = parser.parse_args()
    if options.write and not options.credit:
        raise Problem("The data file must say what it was fitted on. Give --credit.")
    clips = [clip for folder in options.folders for clip in clips_in(folder) if clip.weight]
    gatherer = Gatherer(options.cache, options.replay)
    sets = dict(Counter(clip.group for clip in clips))
    table: dict[str, Any] = {"format": FORMAT, "fitted on": {"credit": options.credit, "recordings": sets}}
    for name in CASES:
        lessons = [lesson(clip, gatherer.evidence(clip, name), name) for clip in tqdm(clips, "Listening", disable=None)]
        if len({each.fold for each in lessons if each.cases}) < FEWEST_SPEAKERS:
            raise Problem("These are too few speakers to fit on some and grade on others. Add more recordings.")
        print(f"With {name}, on speakers that the fit has not seen:")
        _report(lessons)
        table[name] = _table(fitted(lessons))
    if options.write:
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in table.items())
        options.write.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _report(lessons: list[Lesson]) -> None:
    grades: dict[str, Counter[str]] = defaultdict(Counter)
    guesses = []
    for clip, verdicts in unseen(lessons):
        grades[clip.group][grade(clip, [settled for settled, _ in verdicts])] += 1
        guesses += [(chance, clip.is_right(settled.command)) for settled, chance in verdicts if settled.command]
    print(f"{'set':14}clips", *(f"{title:>6}" for title in GRADES))
    for group, counts in grades.items():
        print(f"{group:14}{counts.total():5}", *(f"{100 * counts[name] / counts.total():6.1f}" for name in GRADES))
    for low, high in pairwise(_BINS):
        if within := [guess for guess in guesses if low <= guess[0] < high]:
            chance, right = np.mean(within, axis=0)
            print(f"At a confidence of about {chance:.0%}, {right:.0%} of {len(within)} commands were right.")


def _table(network: Network) -> dict[str, Any]:
    parts = asdict(network).items()
    return {name: each.round(4).tolist() if isinstance(each, np.ndarray) else each for name, each in parts}


if __name__ == "__main__":
    try:
        main()
    except Problem as problem:
        sys.exit(str(problem))
