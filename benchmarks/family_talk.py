"""An hour of a family's talk, coaching and song at a waiting game, through the real listener and dialogue.

python -m benchmarks.family_talk FOLDER... [--sets a,b] [--minutes 60] [--case both|vosk|moonshine]

It draws on the recordings that are labelled as no command (docs/hearing.md).
It fails past 1 unbidden change or 10 remarks an hour.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import numpy as np
import soxr

from rigs.labelled import Clip, clips_in, recognizers_for
from rigs.sayings import THEME, conversation_at
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Told
from voicegame.dialogue.respond import respond
from voicegame.problem import Problem
from voicegame.recognition.deciding.confidence import CASES
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Settled
from voicegame.sound.recordings import recording_blocks
from voicegame.sound.samples import HEARING_RATE, Samples

MOST_CHANGES, MOST_REMARKS = 1, 10  # an hour
LULL, TURN = (
    3.0,
    60.0,
)  # the mean seconds between two things said, and those after which the game waits for another thing
MOMENTS = ("choose", "start", "pair", "last")


def talk(clips: list[Clip], chance: np.random.Generator) -> Iterator[tuple[Clip, Samples]]:
    """Each recording once before any comes again, a little higher or lower each time, and a lull after it."""
    while True:
        for place in chance.permutation(len(clips)):
            sound = np.concatenate([*recording_blocks(clips[place].path)])
            sound = soxr.resample(sound, HEARING_RATE * chance.uniform(0.96, 1.04), HEARING_RATE)
            sound = np.pad(sound, (0, round(chance.exponential(LULL) * HEARING_RATE)))
            yield clips[place], (sound + chance.normal(0, 3e-4, len(sound))).astype(np.float32)


def is_changed(before: Conversation, after: Conversation) -> bool:
    """The players' list is left out, since it counts misses for learning a voice."""
    same_settings = before.settings == replace(after.settings, roster=before.settings.roster)
    return not same_settings or (before.match, before.paused) != (after.match, after.paused)


def measure(clips: list[Clip], listener: Listener, seconds: float) -> tuple[int, int, int]:
    """How many things were said, and how many changes and remarks came of them. A change is taken back at once."""
    moments, said, changes, remarks = cycle(MOMENTS), 0, 0, 0
    waiting = now = conversation_at(next(moments))
    clock = turn_began = 0.0
    for clip, sound in talk(clips, np.random.default_rng(0)):
        if clock >= seconds:
            break
        if clock - turn_began > TURN:
            waiting = now = conversation_at(next(moments))
            turn_began = clock
        said, clock = said + 1, clock + len(sound) / HEARING_RATE
        for block in np.array_split(sound, len(sound) // 1600):
            listener.expect(now.moment)
            for heard in (each for each in listener.feed(block) if isinstance(each, Settled)):
                reply = respond(now, Told(heard.command, heard.manner))
                changed = bool(reply.events) or is_changed(now, reply.conversation)
                changes, remarks = changes + changed, remarks + (not (changed or reply.ignored))
                now = waiting if changed else reply.conversation
                if not reply.ignored:
                    print(f"{'change' if changed else 'remark'}: {clip.text!r} as {heard.text!r}", flush=True)
    return said, changes, remarks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER", help="holds *.jsonl files of labels")
    parser.add_argument("--sets", type=lambda text: text.split(","), help="only these sets, with commas between")
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--case", choices=CASES, default="both")
    options = parser.parse_args()
    clips = [clip for folder in options.folders for clip in clips_in(folder) if clip.command is None]
    clips = [clip for clip in clips if not options.sets or clip.group in options.sets]
    if not clips:
        raise Problem("There are no such recordings of talk. See docs/hearing.md.")
    said, changes, remarks = measure(clips, Listener(recognizers_for(options.case), THEME), 60 * options.minutes)
    print(f"{said} things were said in {options.minutes:g} minutes: {changes} changes and {remarks} remarks.")
    hours = options.minutes / 60
    if changes > MOST_CHANGES * hours or remarks > MOST_REMARKS * hours:
        sys.exit(f"That is more than {MOST_CHANGES} change or {MOST_REMARKS} remarks an hour.")


if __name__ == "__main__":
    try:
        main()
    except Problem as problem:
        sys.exit(str(problem))
