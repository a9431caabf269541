"""The villain's voice: the narrator's, played faster and with a wobble, so it costs no second model."""

import numpy as np

from voicegame.sound.samples import PLAYING_RATE, Samples

FASTER, WOBBLE, WOBBLES_A_SECOND = 1.22, 0.05, 6


def squeaky(samples: Samples) -> Samples:
    places = np.arange(len(samples))
    read = np.cumsum(FASTER + WOBBLE * np.sin(2 * np.pi * WOBBLES_A_SECOND * places / PLAYING_RATE))
    return np.interp(read[read < len(samples)], places, samples).astype(np.float32) if len(samples) else samples
