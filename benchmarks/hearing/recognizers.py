"""The waits, processor time and memory of the listener with both recognizers, and with each alone.

python -m benchmarks.hearing.recognizers FOLDER [--sets a,b] [--every N]          (Linux only)

It fails if Moonshine alone takes over 0.8 s to settle a command, or over 0.4 of a core while commands keep coming.
"""

import argparse
import multiprocessing
import sys
import time
from pathlib import Path

import numpy as np

from benchmarks.chatter import megabytes
from benchmarks.hearing.__main__ import Tally, listen
from rigs.labelled import clips_in, recognizers_for
from voicegame.processes.memory import give_memory_back
from voicegame.recognition.deciding.confidence import CASES
from voicegame.recognition.listener import Listener
from voicegame.sound.recordings import recording_blocks
from voicegame.sound.samples import HEARING_RATE
from voicegame.themes.loading import default_theme

MOST_SECONDS, MOST_OF_A_CORE = 0.8, 0.4


def measure(case: str, folder: Path, sets: list[str] | None, every: int) -> tuple[float, ...]:
    """The processor's share is of the recordings' own length, as if one command followed another with no narration."""
    theme = default_theme()
    clips = [each for each in clips_in(folder) if each.command and each.speech_ends and each.theme == theme]
    clips = [each for each in clips if not sets or each.group in sets][::every]
    listener, tally, work = Listener(recognizers_for(case), theme), Tally(), 0.0
    for clip in clips:
        listener.expect(clip.moment)
        listener.prepare()
        started = time.process_time()
        tally.add(clip, listen(listener, clip))
        work += time.process_time() - started
    seconds = sum(len(block) for clip in clips for block in recording_blocks(clip.path)) / HEARING_RATE
    give_memory_back()
    waits = (wait for each in (tally.first, tally.settled) for wait in np.percentile(each, (50, 95)))
    return 100 * tally.grades["right"] / len(clips), *waits, work / seconds, megabytes()[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds *.jsonl files of labels that have speech_ends")
    parser.add_argument("--sets", type=lambda text: text.split(","), help="only these sets, with commas between")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth recording")
    options = parser.parse_args()
    print(f"{'':10}{'% right':>9}{'leaning, s':>18}{'settled, s':>18}{'cores':>9}{'MB':>9}\n{'':19}", end="")
    print(f"{'p50':>9}{'p95':>9}" * 2)
    found = {}
    for case in CASES:
        with multiprocessing.get_context("spawn").Pool(1) as alone:  # so that the memory is this case's own
            found[case] = alone.apply(measure, (case, options.folder, options.sets, max(1, options.every)))
        print(f"{case:10}", *(f"{value:9.2f}" for value in found[case]), sep="", flush=True)
    *_, settled, _, cores, _ = found["moonshine"]
    if settled > MOST_SECONDS or cores > MOST_OF_A_CORE:
        sys.exit(f"Moonshine alone takes more than {MOST_SECONDS} s, or more than {MOST_OF_A_CORE} of a core.")


if __name__ == "__main__":
    main()
