"""Learns how the room changes the game's sound, and subtracts it.

WebRTC's canceller has such a filter inside, but gives out only what is left after its suppressor, which also eats a
voice that overlaps the narrator's. Subtracting leaves that voice whole.
"""

import numpy as np

from voicegame.sound.capture import BLOCK
from voicegame.sound.samples import Samples

PARTS = 20  # of one block each: the filter follows an echo for 0.2 s
SPAN = (PARTS + 1) * BLOCK
FIRST_DOUBT = (0.75 ** np.arange(PARTS, dtype=np.float32))[:, None]  # an echo dies away
CHANGE = 0.002  # how much of the room is taken to be new in each block
TRIMMED_IN_TURN = 10  # each block, one part in so many is cut back to its length; all at once is most of the work
TURN = (-2j * np.pi * np.fft.rfftfreq(2 * BLOCK)).astype(np.complex64)  # of each frequency, for a sample's delay


class EchoFilter:
    """A partitioned Kalman filter in the frequency domain. It slows its own learning while somebody talks."""

    def __init__(self, gain: float) -> None:
        """`gain` is a guess at the echo's power over the reference's."""
        self._room = np.zeros((PARTS, BLOCK + 1), np.complex64)
        self._doubt = np.tile(FIRST_DOUBT * gain, BLOCK + 1)
        self._least_change = self._doubt * 1e-3
        self._unexplained = np.zeros(BLOCK + 1, np.float32)
        self._padded = np.zeros(2 * BLOCK, np.float32)
        self._reference = np.zeros(SPAN, np.float32)
        self._played = np.zeros_like(self._room)
        self._turn = 0

    def subtract(self, heard: Samples, reference: Samples, later: float) -> Samples:
        """`heard` is one block. `reference` is the SPAN samples that may sound in it, a part of a sample `later`."""
        played = self._follow(reference) * np.exp(TURN * later)
        rest: Samples = heard - self._echo(played)

        self._padded[BLOCK:] = rest
        error = np.fft.rfft(self._padded)
        power = np.abs(played) ** 2
        self._unexplained += 0.5 * (np.abs(error) ** 2 - self._unexplained)
        step = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._unexplained + 1e-10)
        self._room += step * played.conj() * error
        self._turn = (self._turn + 1) % TRIMMED_IN_TURN
        parts = self._room[self._turn :: TRIMMED_IN_TURN]
        parts[:] = np.fft.rfft(np.fft.irfft(parts)[:, :BLOCK], 2 * BLOCK)
        size = np.abs(self._room) ** 2 + self._least_change
        self._doubt += CHANGE * (size - self._doubt) - 0.5 * step * power * self._doubt
        return rest

    def predict(self, reference: Samples) -> Samples:
        return self._echo(_spectra(reference))

    def doubt(self, gain: float) -> None:
        """The room or the volume has changed: learn quickly again."""
        self._doubt = np.maximum(self._doubt, FIRST_DOUBT * gain)

    def peak(self) -> int:
        """Where the strongest part of the echo lies, in samples."""
        return int(np.abs(np.fft.irfft(self._room)[:, :BLOCK]).argmax())

    def _follow(self, reference: Samples) -> np.ndarray:
        """Its spectra. Unless the delay has moved, only the newest is unknown."""
        if np.array_equal(reference[:-BLOCK], self._reference[BLOCK:]):
            self._played[1:] = self._played[:-1]
            self._played[0] = np.fft.rfft(reference[-2 * BLOCK :])
        else:
            self._played[:] = _spectra(reference)
        self._reference[:] = reference
        return self._played

    def _echo(self, played: np.ndarray) -> Samples:
        return np.fft.irfft((played * self._room).sum(axis=0))[BLOCK:].astype(np.float32)


def _spectra(reference: Samples) -> np.ndarray:
    return np.fft.rfft(np.ndarray((PARTS, 2 * BLOCK), np.float32, reference, strides=(4 * BLOCK, 4))[::-1])
