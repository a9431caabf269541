"""How much of a family's talk comes to what was wished, taken as speech whose words are in no doubt.

See docs/understanding.md.
"""

import argparse
from collections import Counter, defaultdict

from rigs.table_talk import cases, grade

GRADES = ("right", "missed", "harm")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", choices=("held_back", "practice"), default="held_back")
    parser.add_argument("--show", action="store_true", help="list each case that is not right")
    options = parser.parse_args()
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for case in cases(options.cases):
        result, said = grade(case)
        for row in (case.wish if case.wish in ("quiet", "safe", "nothing") else "a move", "all"):
            tallies[row][result] += 1
        if options.show and result != "right":
            print(result, case, said)
    print(f"{'wish':10}cases", *(f"{name:>7}" for name in GRADES))
    for row, tally in sorted(tallies.items()):
        print(f"{row:10}{tally.total():5}", *(f"{tally[name]:7}" for name in GRADES))


if __name__ == "__main__":
    main()
