"""Writes a labelled folder of synthetic speech, so that the fit meets every kind of command, and talk that is near one.

python -m fitting.synthetic FOLDER PIPER-VOICE.onnx...
"""

import argparse
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr
from piper import PiperVoice, SynthesisConfig

from rigs.labelled import parser_for
from rigs.sayings import as_heard, conversation_at, grade, sayings
from voicegame.commands.attention import is_heard
from voicegame.commands.command import Verb
from voicegame.commands.expectations import AWAITED
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.wordings import HEROES_SLOT, NAME_SLOT, NUMBER_SLOT, PLAYER_SLOT, Wording, wordings
from voicegame.language.everyday import everyday_words
from voicegame.language.first_names import first_names
from voicegame.sound.samples import HEARING_RATE, Samples
from voicegame.themes.loading import default_theme

THEME = default_theme()
TALK = (
    *(
        "Oh no!",
        "Look at that.",
        "Come here.",
        "Not now, I'm busy.",
        "Um.",
        "Uh, well.",
        "Sit down.",
        "Hang on a minute.",
    ),
    *("Don't roll.", "Don't keep Storm.", "No, don't score it.", "Keep still.", "Roll up your sleeves.", "Good roll!"),
    *("Who was that at the door?", "Keep your feet on the floor.", "Hulk is so strong.", "Where is my Spider-Man cup?"),
    *("I think it is going to rain tonight.", "We can play outside after lunch.", "Could you pass me the potatoes?"),
)
# Each ends in a command, and is none.
RUN_ON = (
    *(
        "I told you that we can't ; roll the dice",
        "Your sister does not want to ; keep Storm",
        "Is it time for us to ; quit",
    ),
    *("When I was little I always liked ; Wolverine", "Tomorrow we are going to see ; Captain America"),
    *("You have to wait before you ; roll", "He asked me and I said ; yes", "Last time you forgot to ; score Hulk"),
)
HOUSEHOLD = Path(__file__).with_name("household.txt").read_text("utf-8").splitlines()[1:]
SAYINGS, SAYING_WEIGHT = 700, 0.5  # so many are needed to learn from, but in a room they are rarer than talk
_USUAL = (Expect.CHOICE, Expect.CHOICE, Expect.ROLL)
Label = dict[str, Any]


def labels(chance: random.Random) -> Iterator[Label]:
    """`text` may have a bar for a pause of about a second, or a semicolon for a breath."""
    by_verb: dict[Verb, list[Wording]] = {}
    for wording in wordings().commands:
        by_verb.setdefault(wording.command.verb, []).append(wording)
    for verb, ways in by_verb.items():
        awaited = [expect for expect, verbs in AWAITED.items() if verb in verbs and expect is not Expect.DICE]
        for way in [ways[0], *chance.choices(ways, k=6 if awaited else 1)]:
            expect = way.only_at or chance.choice(awaited or [Expect.CHOICE, Expect.CHOICE, Expect.ROLL])
            yield from _command("every-verb", _filled(way, chance), expect, NAME_SLOT in way.words)
    for name in chance.sample(sorted(first_names()), 24):
        yield from _command("first-names", chance.choice([name, f"my name is {name}"]), Expect.NUMBER, True)
    for hero in THEME.heroes:
        for text in (hero.name, f"Two {hero.plural}", f"No, three {hero.plural}", f"Score four {hero.plural}"):
            yield from _command("short-calls", text, Expect.DICE, False)
        for text in (f"Keep {hero.name}", f"Score {hero.name}", hero.name):
            yield {
                "set": "after-talk",
                "expect": "choice",
                "command": text,
                "text": f"{chance.choice(TALK[-4:])} | {text}",
            }
    for text in RUN_ON * 4:
        yield {"set": "run-on-talk", "expect": "choice", "command": None, "text": text}
    words = sorted(everyday_words())
    for text in (*TALK * 2, *chance.sample(words, 70)):
        expect = chance.choice([Expect.CHOICE, Expect.CHOICE, Expect.ROLL, Expect.YES_NO, Expect.NUMBER])
        if not parser_for(THEME, False).parse(text, expect):
            yield {"set": "near-talk", "expect": expect, "command": None, "text": text}
    for hero in THEME.heroes:
        for text in (f"Keep {hero.name}", f"Score {hero.name}", f"Keep the {hero.plural}", f"Score the {hero.plural}"):
            yield from _command("out-of-turn", text, chance.choice([Expect.ROLL, Expect.YES_NO]), False)
    yield from _sayings(chance)
    for text in HOUSEHOLD * 2:
        yield {"set": "household", "expect": chance.choice(_USUAL), "command": None, "text": text}


def _sayings(chance: random.Random) -> Iterator[Label]:
    """Those that would be understood if every word were heard. The benchmark's own sayings are never used."""
    for saying in chance.sample(sayings("practice"), SAYINGS):
        expect, told = conversation_at(saying.moment).expect, as_heard(saying)
        parser, label = parser_for(THEME, False), {"expect": expect, "text": saying.text}
        if told.command is None and saying.wish == "safe":
            yield {"set": "near-talk", "command": None, **label}
        elif told.command and told.command == parser.parse(saying.text, expect) and grade(saying, [told]) == "right":
            listed = parser.parse_spoken(saying.text, expect)
            yield {"set": "sayings" if listed else "unlisted", "command": saying.text, "weight": SAYING_WEIGHT, **label}


def _command(group: str, text: str, expect: Expect, takes_name: bool) -> Iterator[Label]:
    command = parser_for(THEME, expect is Expect.DICE).parse_spoken(text, expect)
    if command and is_heard(command, Moment(expect, takes_name=takes_name)) and command.verb is not Verb.RESUME:
        yield {"set": group, "expect": expect, "command": text, "text": text, "takes_name": takes_name}


def _filled(wording: Wording, chance: random.Random) -> str:
    hero = chance.choice(THEME.heroes)
    fillers = {
        HEROES_SLOT: [hero.name, f"the {hero.plural}", f"two {hero.plural}", *hero.nicknames[:1]],
        NUMBER_SLOT: ["one", "two", "three", "four"],
        PLAYER_SLOT: ["red", "blue"],
        NAME_SLOT: sorted(first_names()),
    }
    return " ".join(chance.choice(fillers.get(word, [word])) for word in wording.words)


def _spoken(voice: PiperVoice, text: str, chance: random.Random) -> Samples:
    pitch = chance.choice([1.0, 1.15, 1.3])
    config, parts = SynthesisConfig(length_scale=pitch * chance.uniform(0.95, 1.25)), [np.zeros(HEARING_RATE // 2)]
    pause = chance.randint(2_000, 7_000) if ";" in text else 13_000
    for part in re.split(" [|;] ", text):
        said = f"{part[0].upper()}{part[1:]}{'.' * part[-1].isalpha()}"
        samples = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(said, config)])
        parts += [soxr.resample(samples, voice.config.sample_rate * pitch, HEARING_RATE), np.zeros(pause)]
    sound = np.concatenate(parts) * chance.uniform(0.1, 0.6)
    noise = np.random.default_rng(chance.getrandbits(32)).normal(0, 10 ** chance.uniform(-3.7, -2.5), len(sound))
    return np.asarray(sound + noise, np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("voices", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance, voices = (
        random.Random(options.seed),
        [(file.stem.split("-")[1], PiperVoice.load(file)) for file in options.voices],
    )
    (options.folder / "synthetic").mkdir(parents=True, exist_ok=True)
    with (options.folder / "synthetic.jsonl").open("w", encoding="utf-8") as listing:
        for number, label in enumerate(labels(chance)):
            (speaker, voice), file = chance.choice(voices), f"synthetic/{number:03}.flac"
            soundfile.write(options.folder / file, _spoken(voice, label["text"], chance), HEARING_RATE)
            print(json.dumps({"file": file, "speaker": speaker, **label}), file=listing)


if __name__ == "__main__":
    main()
