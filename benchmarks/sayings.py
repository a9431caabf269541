"""How many of a small child's sayings come through the real listener, spoken by a synthetic childlike voice.

Each goes from sound to its effect on the game. See docs/understanding.md.
"""

import argparse
from collections import Counter, defaultdict

import numpy as np

from rigs.sayings import THEME, Saying, as_heard, conversation_at, grade, sayings
from rigs.speaking import any_recognizers, synthesize
from voicegame.commands.attention import Verdict
from voicegame.dialogue.inputs import Told
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Settled
from voicegame.sound.samples import HEARING_RATE

VOICES = ((1.2, 1.0), (1.3, 0.9))  # pitch and formants, and speed
GRADES = ("right", "missed", "harm")
_BLOCK = 320


def listened_to(listener: Listener, saying: Saying, pitch: float, speed: float) -> list[Settled]:
    speech = synthesize(saying.text if saying.text[-1] in "!?" else f"{saying.text}.", speed=speed, pitch=pitch)
    sound = np.concatenate([np.zeros(HEARING_RATE // 2), speech, np.zeros(5 * HEARING_RATE // 2)])
    sound = (sound + np.random.default_rng(0).normal(0, 7e-4, len(sound))).astype(np.float32)
    listener.start_afresh()
    listener.expect(conversation_at(saying.moment).moment)
    outcomes = [each for at in range(0, len(sound), _BLOCK) for each in listener.feed(sound[at : at + _BLOCK])]
    return [each for each in (*outcomes, *listener.finish()) if isinstance(each, Settled)]


def as_told(settled: list[Settled]) -> list[Told]:
    return [Told(each.command, each.manner) for each in settled if each.verdict is not Verdict.IGNORE]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sayings", choices=("held_back", "practice"), default="held_back")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth saying")
    parser.add_argument("--text", action="store_true", help="leave the listener out")
    parser.add_argument("--show", action="store_true", help="list each saying that is not right")
    options = parser.parse_args()
    listener = None if options.text else Listener(any_recognizers(), THEME)
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for place, saying in enumerate(sayings(options.sayings)[:: options.every]):
        settled = listened_to(listener, saying, *VOICES[place % len(VOICES)]) if listener else []
        result = grade(saying, as_told(settled) if listener else [as_heard(saying)])
        kind = saying.wish.split()[0]
        # A saying that asks for nothing is right even unheard, so it stays out of the sum.
        for row in (kind, *(() if kind == "safe" else ("all but safe",))):
            tallies[row][result] += 1
        if options.show and result != "right":
            print(result, saying, [(each.verdict.name, each.text) for each in settled], flush=True)
    print(f"{'wish':14}sayings", *(f"{name:>7}" for name in GRADES))
    for row, tally in sorted(tallies.items()):
        print(f"{row:14}{tally.total():7}", *(f"{tally[name] / tally.total():7.1%}" for name in GRADES))


if __name__ == "__main__":
    main()
