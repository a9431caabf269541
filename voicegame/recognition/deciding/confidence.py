"""The chance that each candidate is what was meant. The rest of the chance is that it was talk or noise.

A small network gives each candidate its odds against talk. Its numbers are in confidence.json, which
`python -m fitting` writes.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.problem import Problem
from voicegame.recognition.deciding.features.measures import Features

FORMAT = 2
CASES = ("both", "vosk", "moonshine")
Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Network:
    features: list[str]
    mean: Numbers
    spread: Numbers
    direct: Numbers  # a weight for each feature, and last a constant
    hidden: Numbers  # a row of the same for each hidden unit
    out: Numbers  # a weight for each hidden unit

    @staticmethod
    def read(table: dict[str, Any]) -> "Network":
        return Network(
            table["features"], *(np.array(table[key]) for key in ("mean", "spread", "direct", "hidden", "out"))
        )

    def log_odds(self, rows: list[Features]) -> Numbers:
        """A feature that is gone counts as average, so that the listener can gather evidence for its next fit."""
        usual = list(zip(self.features, self.mean, strict=True))
        values = np.array([[row.get(name, mean) for name, mean in usual] for row in rows]).reshape(-1, len(self.mean))
        inputs = np.column_stack([(values - self.mean) / self.spread, np.ones(len(rows))])
        odds: Numbers = inputs @ self.direct + np.tanh(inputs @ self.hidden.T) @ self.out
        return odds


@dataclass(frozen=True)
class Confidence:
    networks: dict[str, Network]  # for each of CASES

    @staticmethod
    def read(text: str) -> "Confidence":
        table = json.loads(text)
        if table.get("format") != FORMAT:
            raise Problem(f"confidence.json has format {table.get('format')}, not {FORMAT}. Install the game again.")
        return Confidence({case: Network.read(table[case]) for case in CASES})

    def chances(self, rows: list[Features], case: str, handicaps: list[float]) -> list[float]:
        odds = np.exp((self.networks[case].log_odds(rows) - handicaps).clip(max=30))
        return [float(each) for each in odds / (1 + odds.sum())]


@cache
def fitted_confidence() -> Confidence:
    return Confidence.read(resources.files(__package__).joinpath("confidence.json").read_text("utf-8"))
