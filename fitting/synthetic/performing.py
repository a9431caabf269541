"""Turns a line of the script into sound."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator

from fitting.synthetic import effects
from fitting.synthetic.script import Line
from fitting.synthetic.voices import HABITS, Synthesizer, phonemes, spoken
from voicegame.recognition.segmenting.frames import pitch_of
from voicegame.sound.samples import Samples

_PAUSES = {";": (0.15, 0.5), "|": (0.3, 1.3), "||": (0.9, 2.2), "/": (0.3, 1.5)}  # in seconds
_MARK = re.compile(r" (;|\|\|?|/) ")
_CHILD_SPEED = 0.8


@dataclass(frozen=True)
class Actor:
    synthesizer: Synthesizer
    child: bool
    habits: tuple[str, ...]


class Cast:
    def __init__(self, synthesizers: list[Synthesizer], shelf: Path) -> None:
        self._synthesizers, self._shelf = synthesizers, shelf

    def actors(self, line: Line, chance: Generator) -> tuple[Actor, Actor]:
        """Who begins the line, and the child who may take it over."""
        quick = chance.random() < (0.95 if line.in_bulk else 0.5)
        pool = [each for each in self._synthesizers if each.quick == quick] or self._synthesizers
        first, second = (pool[place] for place in chance.integers(0, len(pool), 2))
        child = line.by == "child" or (line.by == "anybody" and chance.random() < 0.6)
        habits = chance.choice(sorted(HABITS), chance.integers(2, 4) if line.how == "unclear" else 0, replace=False)
        return Actor(first, child, tuple(habits)), Actor(second, True, ())

    def perform(self, line: Line, actors: tuple[Actor, Actor], chance: Generator) -> Samples:
        (actor, other), parts = actors, _MARK.split(line.text)
        throats = {
            each: chance.uniform(1.15, 1.42) if each.child else chance.uniform(0.94, 1.06) for each in (actor, other)
        }
        pitches = {each: chance.uniform(250, 380) for each in throats}
        pieces = []
        for text, mark in zip(parts[::2], [*parts[1::2], None], strict=True):
            pieces.append(self._say(actor, text, throats[actor], pitches[actor]) * chance.uniform(0.7, 1))
            pieces.append(effects.silence(chance.uniform(*_PAUSES[mark]) if mark else 0))
            actor = other if mark == "/" else actor
        sound = np.concatenate(pieces)
        match line.how:
            case "twice":
                sound = np.concatenate([sound, effects.silence(chance.uniform(0.15, 1.1)), effects.shouted(sound, 1.1)])
            case "drawn out":
                sound = effects.intoned(sound, lambda _, hertz: hertz, chance.uniform(1.6, 2.6))
            case "chorus":
                second = self._say(other, line.text, throats[other], pitches[other]) * chance.uniform(0.4, 1)
                sound = effects.together(sound, second, chance.uniform(0, 0.4))
            case "whispered":
                sound = effects.whispered(sound, chance)
            case "shouted":
                sound = effects.shouted(sound, chance.uniform(1.2, 1.7))
            case "sung":
                sound = effects.sung(sound, 0.8 * pitch_of(sound).hertz, chance)
        return effects.in_some_home(sound, chance)

    def _say(self, actor: Actor, text: str, throat: float, childs_pitch: float) -> Samples:
        speed = _CHILD_SPEED if actor.child else 1.0
        sound = effects.smaller(spoken(actor.synthesizer, phonemes(text, actor.habits), speed, self._shelf), throat)
        hertz = pitch_of(sound).hertz
        if actor.child and hertz < 230:  # a man's voice is still too low
            return effects.intoned(sound, lambda _, old: old * childs_pitch / hertz)
        return sound
