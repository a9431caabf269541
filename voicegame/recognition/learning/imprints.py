"""What is kept of an utterance, and how far apart two of them sound.

An imprint is Moonshine's encoder states for the voiced part: a row of signed bytes for each 48 ms.
"""

from collections.abc import Sequence

import numpy as np

from voicegame.recognition.deciding.evidence import Evidence
from voicegame.sound.samples import Samples

WIDTH, MOST_ROWS = 288, 72
_STATE_SECONDS, _SCALE = 0.024, 20
_LEAD, _TAIL = 7, 5  # states of the silence that a segment has around it
_PADDED = 42  # states: a shorter sound is padded to this, so only its voice tells where it ends
_AROUND_THE_VOICE, _SLOWED = 8, 1.1


def imprint_of(evidence: Evidence) -> bytes:
    """Empty without Moonshine, and for words too long to be one command."""
    if not evidence.opinions or (states := evidence.opinions[0].states).shape[1] != WIDTH:
        return b""
    voiced = states[_LEAD:-_TAIL]
    if len(states) <= _PADDED:
        voiced = voiced[: _AROUND_THE_VOICE + int(_SLOWED * evidence.acoustics.seconds / _STATE_SECONDS)]
    rows = voiced[: len(voiced) // 2 * 2].reshape(-1, 2, WIDTH).mean(axis=1)
    return (rows * _SCALE).round().clip(-127, 127).astype(np.int8).tobytes() if len(rows) <= MOST_ROWS else b""


def is_imprint(content: bytes) -> bool:
    return len(content) in range(WIDTH, MOST_ROWS * WIDTH + 1, WIDTH)


def rows_of(imprint: bytes) -> Samples:
    """Each of length one."""
    rows = np.frombuffer(imprint, np.int8).reshape(-1, WIDTH).astype(np.float32)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6
    return rows


def distances(rows: Samples, others: Sequence[Samples]) -> Samples:
    """By dynamic time warping, to all at once. Costs are squared, so that one wrong word of two counts for much."""
    lengths = np.array([len(other) for other in others])
    costs = np.zeros((len(rows), len(others), lengths.max()), np.float32)
    for place, other in enumerate(others):
        costs[:, place, : len(other)] = (1 - rows @ other.T) ** 2
    totals = costs[0].cumsum(axis=1) + costs[0, :, :1]
    for cost in costs[1:]:
        entered, along = totals + cost, cost.cumsum(axis=1)
        entered[:, 1:] = np.minimum(entered[:, 1:], totals[:, :-1] + 2 * cost[:, 1:])
        totals = along + np.minimum.accumulate(entered - along, axis=1)
    found: Samples = np.sqrt(totals[np.arange(len(others)), lengths - 1].clip(0) / (len(rows) + lengths))
    return found
