"""How memory grows while the echo gate and the listener hear noise and synthetic talk, faster than real time.

python -m benchmarks.memory          (Linux only)
"""

import argparse

from tests.sound.chatter import Chatter

STEP_MINUTES = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=int, default=60)
    options = parser.parse_args()
    chatter = Chatter()
    start = chatter.go_on(0)
    for minutes in range(STEP_MINUTES, options.minutes + 1, STEP_MINUTES):
        grown = chatter.go_on(60 * STEP_MINUTES) - start
        print(f"{minutes:3} minutes, {chatter.utterances:4} utterances: {grown:+.1f} MB", flush=True)


if __name__ == "__main__":
    main()
