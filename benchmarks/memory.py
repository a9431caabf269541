"""How memory grows while the echo gate and the listener hear noise and synthetic talk, faster than real time.

python -m benchmarks.memory          (Linux only; fails if memory grows by 20 MB)
"""

import argparse
import sys

from benchmarks.chatter import Chatter

STEP_MINUTES = 5
TOO_MANY_MEGABYTES = 20
TOO_FEW_UTTERANCES = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=int, default=60)
    options = parser.parse_args()
    chatter = Chatter()
    start, grown = chatter.go_on(0), 0.0
    for minute in range(1, options.minutes + 1):
        grown = chatter.go_on(60) - start
        if minute % STEP_MINUTES == 0 or minute == options.minutes:
            print(f"{minute:3} minutes, {chatter.utterances:4} utterances: {grown:+.1f} MB", flush=True)
    if chatter.utterances <= TOO_FEW_UTTERANCES:
        sys.exit(f"The listener heard {chatter.utterances} utterances, too few to measure its memory by.")
    if grown >= TOO_MANY_MEGABYTES:
        sys.exit(f"Memory grew by {TOO_MANY_MEGABYTES} MB or more.")


if __name__ == "__main__":
    main()
