"""Fits one network to examples, by the likelihood of the right candidate, or of talk where none is right."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voicegame.recognition.deciding.confidence import Network, Numbers
from voicegame.recognition.deciding.features.measures import Features

MEMBERS, UNITS = 6, 12  # several small networks, averaged, are steadier than one large one
STEPS, RATE = 220, 0.03
DIRECT_DECAY, HIDDEN_DECAY = 1.2e-3, 1.5e-3
# These can only speak against a command, whatever a small or lopsided folder may suggest.
AGAINST = {
    *("same voice", "after talk", "cut", "clipped", "out of turn", "nickname", "read as talk", "second reads talk"),
    *("reported", "supposed", "after a report", "after an open end", "neither read it", "unread", "least lag"),
    "blurred score",
}


@dataclass(frozen=True)
class Example:
    rows: list[Features]  # one for each candidate
    right: list[bool]
    weight: float


def train(examples: list[Example], members: int = MEMBERS) -> Network:
    names = list(examples[0].rows[0])
    values = np.array([[row[name] for name in names] for each in examples for row in each.rows], float)
    mean = values.mean(axis=0)
    spread = np.maximum(values.std(axis=0), 0.25 * np.ptp(values, axis=0).clip(max=1)) + 1e-3  # rare flags stay small
    inputs = np.column_stack([(values - mean) / spread, np.ones(len(values))]).astype(np.float32)
    against = np.array([*(name in AGAINST for name in names), False])
    fits = [_descend(inputs, against, examples, seed) for seed in range(members)]
    direct, hidden, out = ([fit[part] for fit in fits] for part in range(3))
    return Network(names, mean, spread, np.mean(direct, axis=0), np.vstack(hidden), np.concatenate(out) / members)


def _descend(
    inputs: NDArray[np.float32], against: NDArray[np.bool_], examples: list[Example], seed: int
) -> list[Numbers]:
    """By Adam, on all the examples at once."""
    owner = np.repeat(np.arange(len(examples)), [len(each.rows) for each in examples])
    right = np.array([flag for each in examples for flag in each.right], np.float32)
    weight = np.array([each.weight for each in examples])
    weight = (weight / weight.sum())[owner]
    chance, size = np.random.default_rng(seed), inputs.shape[1]
    weights = [np.zeros(size), chance.normal(0, size**-0.5, (UNITS, size)), chance.normal(0, 0.3, UNITS)]
    speeds, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    for step in range(1, STEPS + 1):
        direct, hidden, out = (each.astype(np.float32) for each in weights)
        units = np.tanh(inputs @ hidden.T)
        odds = np.exp((inputs @ direct + units @ out).clip(max=30))
        error = ((odds / (1 + np.bincount(owner, odds))[owner] - right) * weight).astype(np.float32)
        slopes = [
            error @ inputs + DIRECT_DECAY * direct,
            (error[:, None] * out * (1 - units**2)).T @ inputs + HIDDEN_DECAY * hidden,
            error @ units + HIDDEN_DECAY * out,
        ]
        for each, speed, square, slope in zip(weights, speeds, squares, slopes, strict=True):
            speed += 0.1 * (slope - speed)
            square += 0.01 * (slope**2 - square)
            rate = RATE * min(1, 3 * (1 - step / (STEPS + 1)))
            each -= rate * speed / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)
        weights[0][against] = weights[0][against].clip(max=0)
        weights[1][:, against] = 0
    return weights
