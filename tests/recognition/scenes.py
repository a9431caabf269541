"""Synthetic speech in a quiet room."""

import numpy as np

from rigs.speaking import synthesize

RATE = 16_000
CHILD = 1.25


def scene(*parts, pitch=1.0, after=2.4):
    """Each part is words to say, or seconds of silence."""
    pieces = [
        synthesize(part, pitch=pitch) if isinstance(part, str) else np.zeros(round(part * RATE))
        for part in (0.4, *parts, after)
    ]
    sound = np.concatenate(pieces)
    return (sound + 0.0005 * np.random.default_rng(0).standard_normal(len(sound))).astype(np.float32)
