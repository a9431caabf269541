"""Features of the sound alone."""

from math import exp, log

from voicegame.recognition.deciding.features.measures import Features, within
from voicegame.recognition.segmenting.utterance import Acoustics


def of_sound(sound: Acoustics) -> Features:
    talk = sound.talk
    return {
        "segments": log(sound.segments),
        "pitch": within(log(sound.pitch.hertz / 200), -0.4, 0.5) * (sound.pitch.clearness > 0.5),
        "clearness": within(sound.pitch.clearness, 0.4, 0.9),
        "over noise": within(log((sound.level + 1e-9) / (sound.noise + 1e-9)), 0, 3),
        "mean chance": sound.mean_chance,
        "best chance": -log(1.001 - sound.best_chance),
        "clipped": min(sound.clipped, 0.1),
        "cut": sound.cut,
        "steady": sound.melody.steady * min(sound.seconds, 1),
        "held": min(sound.melody.held, 2),
        "rise": within(sound.melody.rise, -5, 5),
        "seconds": log(sound.seconds),
        "over talk": sound.over_talk,
        "after talk": exp(-talk.gap) if talk else 0,
        "same voice": exp(-talk.gap / 2 - 5 * abs(log(sound.pitch.hertz / talk.hertz))) if talk else 0,
        "higher voice": within(log(sound.pitch.hertz / talk.hertz), 0, 0.5) if talk else 0,
        "nearer voice": within(log(sound.level / talk.level + 1e-9), -0.5, 2) if talk else 0,
    }
