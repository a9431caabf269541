"""How well and how soon the game hears a folder of labelled recordings, beside stock Vosk. See docs/hearing.md."""

import argparse
import sys
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.hearing.stock import StockListener
from rigs.labelled import GRADES, Clip, clips_in, grade, recognizers_for
from voicegame.downloads.models import vosk_folder
from voicegame.problem import Problem
from voicegame.recognition.deciding.confidence import CASES
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Leaning, Outcome, Settled
from voicegame.sound.recordings import recording_blocks
from voicegame.sound.samples import HEARING_RATE
from voicegame.themes.theme import Theme

Timeline = list[tuple[float, Outcome]]


@dataclass
class Tally:
    grades: Counter[str] = field(default_factory=Counter)
    first: list[float] = field(default_factory=list)
    settled: list[float] = field(default_factory=list)

    def add(self, clip: Clip, timeline: Timeline) -> None:
        result = grade(clip, [each for _, each in timeline if isinstance(each, Settled)])
        self.grades[result] += 1
        if result == "right" and clip.command and clip.speech_ends:
            told = [(at, each.command) for at, each in timeline if isinstance(each, Leaning | Settled)]
            waits = [at - clip.speech_ends for at, command in told if command and clip.is_right(command)]
            self.first.append(waits[0])
            self.settled.append(waits[-1])

    def row(self) -> str:
        shares = (f"{100 * self.grades[name] / self.grades.total():6.1f}" for name in GRADES)
        waits = (
            f"{wait:6.2f}" for each in (self.first, self.settled) if each for wait in np.percentile(each, (50, 95))
        )
        return " ".join((f"{self.grades.total():5}", *shares, *waits))


def listen(listener: Listener | StockListener, clip: Clip) -> Timeline:
    """As if the sound came in real time: a block waits for its own end, and for the work on the block before."""
    listener.start_afresh()
    listener.expect(clip.moment)
    silence = [np.random.default_rng(0).normal(0, 1e-4, 320).astype(np.float32)] * 125
    timeline: Timeline = []
    arrives = clock = 0.0
    for place, block in enumerate(blocks := [*recording_blocks(clip.path), *silence]):
        arrives += len(block) / HEARING_RATE
        started = time.thread_time()
        outcomes = listener.feed(block) + (listener.finish() if place == len(blocks) - 1 else [])
        clock = max(clock, arrives) + time.thread_time() - started
        timeline += [(clock, outcome) for outcome in outcomes]
    return timeline


def measure(clips: list[Clip], option: str | None, names: list[str]) -> dict[tuple[str, str], Tally]:
    @cache
    def listener(name: str, theme: Theme) -> Listener | StockListener:
        if name == "stock":
            return StockListener(StockListener.load(vosk_folder(option)), theme)
        return Listener(recognizers_for(name, option), theme)

    tallies: dict[tuple[str, str], Tally] = defaultdict(Tally)
    for clip in clips:
        for name in names:
            tallies[clip.group, name].add(clip, listen(listener(name, clip.theme), clip))
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds *.jsonl files of labels")
    parser.add_argument("--sets", type=lambda text: text.split(","), help="only these sets, with commas between")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth recording")
    parser.add_argument("--only", nargs="+", choices=[*CASES, "stock"], default=["both", "stock"])
    parser.add_argument("--model", metavar="FOLDER")
    options = parser.parse_args()
    clips = [clip for clip in clips_in(options.folder) if not options.sets or clip.group in options.sets]
    if not clips:
        raise Problem(f"{options.folder} has no such labelled recordings. See docs/hearing.md.")
    tallies = measure(clips[:: max(1, options.every)], options.model, options.only)
    print(f"{'':30}{'percent':^28}{'first, s':^14}{'settled, s':^14}")
    print(f"{'set':24}clips", *(f"{title:>6}" for title in (*GRADES, "p50", "p95", "p50", "p95")))
    for (group, name), tally in tallies.items():
        print(f"{group:13} {name:9} {tally.row()}")


if __name__ == "__main__":
    try:
        main()
    except Problem as problem:
        sys.exit(str(problem))
