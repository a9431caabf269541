"""A simulated room with no clock.

It plays the game's part too: a hush when a player begins, a rattle on a leaning, and any `saying_back` when it is firm.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np
import soxr

from voicegame.commands.attention import Verdict
from voicegame.recognition.gated_listener import GatedListener
from voicegame.recognition.outcomes import Began, Firm, Leaning, Settled, WentOn
from voicegame.sound.capture import BLOCK, Capture
from voicegame.sound.effects import effect
from voicegame.sound.samples import HEARING_RATE, PLAYING_RATE

HUSH_BLOCKS = 9  # already on their way to the loudspeaker


@dataclass
class Acoustics:
    echo: float = 0.4  # the gain from loudspeaker to microphone
    delay: float = 0.08
    overdrive: float = 1.5  # a small loudspeaker that is turned up distorts
    drift: float = 0.0  # of one device's clock against the other's
    noise: float = 0.0007
    reverberation: float = 0.6  # against the direct sound
    walls: int = 0  # a seed for the reflections


class Room:
    def __init__(self, listener, gives_way=True, **acoustics):
        self._gives_way = gives_way
        self.acoustics = Acoustics(**acoustics)
        self.outcomes, self.notices = [], []
        self.saying_back = np.zeros(0)
        self.listener = GatedListener(listener, self._react, self.notices.append)
        self.gate = self.listener.gate
        self._chance = np.random.default_rng(5)
        self._tracks = dict.fromkeys(["narrator", "effect", "player"], np.zeros(0))
        self._played = deque([np.zeros(BLOCK)] * 300, maxlen=300)
        self._ringing = np.zeros(4096)
        self._walls = {}

    def start(self, track, samples):
        self._tracks[track] = samples

    def start_effect(self, name):
        self.start("effect", soxr.resample(effect(name), PLAYING_RATE, HEARING_RATE))

    def narrate(self, samples):
        self.start("narrator", samples)
        while len(self._tracks["narrator"]):
            self._step()

    def wait(self, seconds):
        for _ in range(round(seconds * HEARING_RATE / BLOCK)):
            self._step()

    def settled(self, *verdicts):
        return [
            each for each, _ in self.outcomes if isinstance(each, Settled) and each.verdict in (verdicts or Verdict)
        ]

    def _react(self, outcome, over_narrator):
        self.outcomes.append((outcome, over_narrator))
        if isinstance(outcome, Began | WentOn) and self._gives_way:
            self.start("narrator", self._tracks["narrator"][: HUSH_BLOCKS * BLOCK])
        elif isinstance(outcome, Leaning):
            self.start_effect("rattle")
        elif isinstance(outcome, Firm) and len(self.saying_back):
            self.start("narrator", self.saying_back)

    def _take(self, track):
        taken, self._tracks[track] = self._tracks[track][:BLOCK], self._tracks[track][BLOCK:]
        return np.concatenate([taken, np.zeros(BLOCK - len(taken))])

    def _step(self):
        narrating = len(self._tracks["narrator"]) > 0
        played = self._take("narrator") + self._take("effect")
        heard = self._echo(played) + self._take("player") + self._chance.normal(0, self.acoustics.noise, BLOCK)
        self.listener.hear(Capture(heard.clip(-1, 1).astype(np.float32), played.astype(np.float32), narrating))

    def _echo(self, played):
        room = self.acoustics
        self._played.append(np.tanh(room.overdrive * played) / room.overdrive)
        room.delay += room.drift * BLOCK / HEARING_RATE
        blocks, samples = divmod(room.delay * HEARING_RATE, BLOCK)
        late = np.exp(-2j * np.pi * np.fft.rfftfreq(4096) * samples) if self._played[-1 - int(blocks)].any() else 0
        self._ringing = np.concatenate([self._ringing[BLOCK:], np.zeros(BLOCK)])
        self._ringing += np.fft.irfft(np.fft.rfft(self._played[-1 - int(blocks)], 4096) * late * self._response())
        return room.echo * self._ringing[:BLOCK]

    def _response(self):
        if (seed := self.acoustics.walls) not in self._walls:
            tail = np.random.default_rng(seed).normal(size=3400) * np.exp(-np.arange(3400) / 800)
            self._walls[seed] = np.fft.rfft(
                [*np.zeros(64), 1, *(self.acoustics.reverberation * tail / np.linalg.norm(tail))], 4096
            )
        return self._walls[seed]
