"""Adds up everything that the game plays. What it puts out is also the echo canceller's reference."""

import threading
from collections.abc import Callable
from enum import Enum, auto

import numpy as np

from voicegame.sound.samples import PLAYING_RATE, Samples

FADE_FRAMES = PLAYING_RATE * 12 // 1000
KNEE = 0.8  # louder sums are bent toward full scale, not cut off at it


class Track(Enum):
    VOICE = auto()
    EFFECTS = auto()


class Sounding:
    """One sound on its way out."""

    def __init__(self, samples: Samples, track: Track) -> None:
        self.track = track
        self.done = threading.Event()
        self._rest = samples
        self._begun = False

    def remaining(self) -> float:
        """Seconds still to be played."""
        return 0.0 if self.done.is_set() else len(self._rest) / PLAYING_RATE

    def _take(self, frames: int) -> Samples:
        taken, self._rest, self._begun = self._rest[:frames], self._rest[frames:], True
        if not len(self._rest):
            self.done.set()
        return taken

    def _fade(self) -> None:
        if not self.done.is_set():
            tail = self._rest[: FADE_FRAMES if self._begun else 0]
            self._rest = tail * np.linspace(1, 0, len(tail), dtype=np.float32)
            self.done.set()


class Mixer:
    """Safe to use from any thread."""

    def __init__(self) -> None:
        self.narrating = False  # whether the last pull held any of the voice
        self.on_start: Callable[[], None] = lambda: None  # a sound has broken the silence
        self._lock = threading.Lock()
        self._playing: list[Sounding] = []
        self._volumes = dict.fromkeys(Track, 1.0)
        self._last_volumes = dict(self._volumes)
        self._connected = True

    @property
    def busy(self) -> bool:
        return bool(self._playing)

    def play(self, samples: Samples, track: Track) -> Sounding:
        """Start at once, over whatever is playing."""
        playing = Sounding(np.asarray(samples, np.float32), track)
        with self._lock:
            if self._connected and len(samples):
                self._playing.append(playing)
                if len(self._playing) == 1:
                    self.on_start()
            else:
                playing.done.set()
        return playing

    def stop(self, track: Track) -> None:
        with self._lock:
            for playing in self._playing:
                if playing.track is track:
                    playing._fade()

    def set_volume(self, track: Track, gain: float) -> None:
        with self._lock:
            self._volumes[track] = gain
            if not self._playing:
                self._last_volumes[track] = gain

    def set_connected(self, connected: bool) -> None:
        """While nothing will pull, every sound is done at once, so that nobody waits for it."""
        with self._lock:
            self._connected = connected
            if not connected:
                for playing in self._playing:
                    playing.done.set()
                self._playing = []

    def pull(self, frames: int) -> Samples:
        """The next samples, with zeros where nothing plays."""
        mix = np.zeros(frames, np.float32)
        with self._lock:
            self.narrating = any(playing.track is Track.VOICE for playing in self._playing)
            for playing in self._playing:
                part = playing._take(frames)
                before, now = self._last_volumes[playing.track], self._volumes[playing.track]
                mix[: len(part)] += part * (now if before == now else np.linspace(before, now, len(part)))
            self._last_volumes = dict(self._volumes)
            sounded, self._playing = self._playing, [playing for playing in self._playing if len(playing._rest)]
        return _limited(mix) if sounded else mix


def _limited(mix: Samples) -> Samples:
    over = np.abs(mix) > KNEE
    if over.any():
        mix[over] = np.sign(mix[over]) * (KNEE + (1 - KNEE) * np.tanh((np.abs(mix[over]) - KNEE) / (1 - KNEE)))
    return mix
