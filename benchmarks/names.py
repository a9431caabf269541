"""How often a spoken name is caught: synthetic speech, pitched towards a child's, through the game's own listener.

python -m benchmarks.names
"""

import random

import numpy as np

from rigs.speaking import any_recognizers, synthesize
from voicegame.commands.attention import Verdict
from voicegame.commands.moment import Expect, Moment
from voicegame.language.first_names import first_names
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Settled
from voicegame.themes.loading import default_theme

RATE, BLOCK, PITCH = 16_000, 320, 1.2
COMMON = [name.title() for name in random.Random(1).sample(sorted(first_names()), 20)]
RARE = ["Kwabena", "Xiomara", "Saoirse", "Anjali", "Thaddeus", "Marisol", "Leopold", "Imelda", "Tariq", "Juniper"]
IN_A_GAME, ASKED = Moment(Expect.ROLL), Moment(Expect.YES_NO, takes_name=True)
KINDS = {
    'common names, "my name is ..."': ("My name is {}.", COMMON, IN_A_GAME),
    "common names, alone, when asked": ("{}.", COMMON, ASKED),
    'rare names, "my name is ..."': ("My name is {}.", RARE, IN_A_GAME),
    "rare names, once remembered": ("{}.", RARE, Moment(Expect.YES_NO, takes_number=True, names=tuple(RARE))),
}


def names_heard(listener: Listener, words: str, moment: Moment) -> str:
    sound = np.concatenate([np.zeros(RATE // 2), synthesize(words, pitch=PITCH), np.zeros(2 * RATE)])
    sound = (sound + 0.0005 * np.random.default_rng(0).standard_normal(len(sound))).astype(np.float32)
    listener.start_afresh()
    listener.expect(moment)
    outcomes = [each for at in range(0, len(sound), BLOCK) for each in listener.feed(sound[at : at + BLOCK])]
    taken = [each for each in outcomes if isinstance(each, Settled) and each.verdict in (Verdict.ACT, Verdict.ASK)]
    commands = [each.command for each in taken if each.command]
    return " ".join(" ".join(command.names) or f"({command.verb.name})" for command in commands).lower()


def main() -> None:
    listener = Listener(any_recognizers(), default_theme())
    for kind, (sentence, names, moment) in KINDS.items():
        heard = {name: names_heard(listener, sentence.format(name), moment) for name in names}
        wrong = [f"{name} as {words or 'nothing'}" for name, words in heard.items() if words != name.lower()]
        print(f"{len(names) - len(wrong)} of {len(names)}  {kind}  {'; '.join(wrong)}", flush=True)


if __name__ == "__main__":
    main()
