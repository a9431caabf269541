"""The first words of an answer, spoken while the game still listens for more of the command."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future

from voicegame.narration.performing.audience import Audience
from voicegame.narration.performing.playback import Playback
from voicegame.narration.performing.script import Line
from voicegame.sound.mixer import Sounding
from voicegame.sound.samples import Samples


class SayingBack:
    """Its caller holds `lock`."""

    def __init__(self, audience: Sequence[Audience], playback: Playback, lock: threading.Condition) -> None:
        self._audience, self._playback, self._lock = audience, playback, lock
        self._line: Line | None = None
        self._voice: Sounding | None = None

    def start(self, line: Line) -> None:
        self.withdraw()
        self._line = line
        self._playback.record(line.words).add_done_callback(lambda take: self._play(line, take))

    def withdraw(self) -> None:
        if self._voice:
            self._playback.stop_voice()
        self._line = self._voice = None

    def hand_over(self, line: Line | None) -> Sounding | None:
        """The voice, if it has started on the very line that the settled answer opens with."""
        voice = self._voice if line == self._line else None
        if voice:
            self._voice = None
            self._playback.follow_voice(voice)
        self.withdraw()
        return voice

    def _play(self, line: Line, take: Future[Samples | None]) -> None:
        with self._lock:
            if line is self._line and (samples := take.result()) is not None:
                self._voice = self._playback.play_voice_early(samples)
                for view in self._audience:
                    view.saying_back(line.caption)
