"""How well and how soon the game hears a folder of labelled recordings, beside stock Vosk. See docs/hearing.md."""

import argparse
import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from benchmarks.hearing_stock import StockListener
from voicegame.commands.command import Command
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.parser import Parser
from voicegame.downloads.models import recognizer_folder
from voicegame.problem import Problem
from voicegame.recognition.deciding.priors import QUESTIONS
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Began, Outcome, Settled, Verdict
from voicegame.recognition.recognizers.vosk import load_model
from voicegame.sound.recordings import recording_blocks
from voicegame.sound.samples import HEARING_RATE
from voicegame.themes.loading import default_theme, theme_from_names
from voicegame.themes.theme import Theme

GRADES = ("right", "asked", "missed", "wrong")
Timeline = list[tuple[float, Outcome]]


@dataclass(frozen=True)
class Clip:
    path: Path
    group: str
    theme: Theme
    expect: Expect
    command: Command | None  # None is talk
    speech_ends: float | None


@dataclass
class Tally:
    grades: Counter[str] = field(default_factory=Counter)
    first: list[float] = field(default_factory=list)
    settled: list[float] = field(default_factory=list)

    def add(self, clip: Clip, timeline: Timeline) -> None:
        result = grade(clip, [each for _, each in timeline if isinstance(each, Settled)])
        self.grades[result] += 1
        if result == "right" and clip.command and clip.speech_ends:
            told = [(at, each.command) for at, each in timeline if not isinstance(each, Began) and each.command]
            waits = [at - clip.speech_ends for at, command in told if command.means(clip.command)]
            self.first.append(waits[0])
            self.settled.append(waits[-1])

    def row(self) -> str:
        shares = (f"{100 * self.grades[name] / self.grades.total():6.1f}" for name in GRADES)
        waits = (
            f"{wait:6.2f}" for each in (self.first, self.settled) if each for wait in np.percentile(each, (50, 95))
        )
        return " ".join((f"{self.grades.total():5}", *shares, *waits))


def clips_in(folder: Path) -> Iterator[Clip]:
    parsers: dict[Theme, Parser] = {}
    for listing in sorted(folder.glob("*.jsonl")):
        for number, line in enumerate(listing.read_text(encoding="utf-8-sig").splitlines(), 1):
            try:
                if line.strip():
                    yield _clip(folder, json.loads(line), parsers)
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                raise Problem(f"{listing}, line {number}, is not a label ({error!r}). See docs/hearing.md.") from error


def _clip(folder: Path, label: dict[str, str], parsers: dict[Theme, Parser]) -> Clip:
    theme = theme_from_names(label["heroes"]) if label.get("heroes") else default_theme()
    if theme not in parsers:
        parsers[theme] = Parser(theme)
    command = parsers[theme].parse(label["command"]) if label["command"] else None
    if label["command"] and not command:
        raise ValueError(f"{label['command']} is no command")
    ends = float(label["speech_ends"]) if "speech_ends" in label else None
    return Clip(folder / label["file"], label.get("set", "all"), theme, Expect(label["expect"]), command, ends)


def grade(clip: Clip, settled: list[Settled]) -> str:
    acted = [each.command for each in settled if each.verdict is Verdict.ACT and each.command]
    asked = [each.command for each in settled if each.verdict is Verdict.ASK and each.command]
    if clip.command is None:
        return "wrong" if any(each.verb not in QUESTIONS for each in acted) else "asked" if acted or asked else "right"
    if acted:
        return "right" if len(acted) == 1 and acted[0].means(clip.command) else "wrong"
    return "asked" if asked and asked[0].means(clip.command) else "missed"


def listen(listener: Listener | StockListener, clip: Clip) -> Timeline:
    """As if the sound came in real time: a block waits for its own end, and for the work on the block before."""
    listener.start_afresh()
    listener.expect(Moment(clip.expect))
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


def measure(clips: list[Clip], folder: Path) -> dict[tuple[str, str], Tally]:
    model, stock_model = load_model(folder), StockListener.load(folder)
    listeners: dict[Theme, dict[str, Listener | StockListener]] = {}
    tallies: dict[tuple[str, str], Tally] = defaultdict(Tally)
    for clip in clips:
        if clip.theme not in listeners:
            stock = StockListener(stock_model, clip.theme)
            listeners[clip.theme] = {"game": Listener(model, clip.theme), "stock": stock}
        for name, listener in listeners[clip.theme].items():
            tallies[clip.group, name].add(clip, listen(listener, clip))
    return tallies


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds *.jsonl files of labels")
    parser.add_argument("--sets", type=lambda text: text.split(","), help="only these sets, with commas between")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth recording")
    parser.add_argument("--model", metavar="FOLDER")
    options = parser.parse_args(arguments)
    clips = [clip for clip in clips_in(options.folder) if not options.sets or clip.group in options.sets]
    if not clips:
        raise Problem(f"{options.folder} has no such labelled recordings. See docs/hearing.md.")
    tallies = measure(clips[:: max(1, options.every)], recognizer_folder(options.model))
    print(f"{'':26}{'percent':^28}{'first, s':^14}{'settled, s':^14}")
    print(f"{'set':20}clips", *(f"{title:>6}" for title in (*GRADES, "p50", "p95", "p50", "p95")))
    for (group, name), tally in tallies.items():
        print(f"{group:13} {name:5} {tally.row()}")


if __name__ == "__main__":
    try:
        main()
    except Problem as problem:
        sys.exit(str(problem))
