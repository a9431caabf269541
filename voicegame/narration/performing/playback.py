"""The voice, the effects and the mixer, as the narrator uses them."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from voicegame.family.settings import SPEEDS, VOLUMES, Settings
from voicegame.sound.effects import effect
from voicegame.sound.mixer import Mixer, Sounding, Track
from voicegame.sound.samples import Samples
from voicegame.synthesis.speech import Speech

PACES = dict(zip(SPEEDS, (0.7, 0.85, 1.0, 1.15, 1.3, 1.45, 1.6), strict=True))
GAINS = dict(zip(VOLUMES, (0.12, 0.2, 0.35, 0.6, 1.0, 1.4, 2.0), strict=True))
EARLY_SECONDS = 0.9  # an effect that began this recently stands for the one in the script
AS_GOOD_AS_SAID = 0.2  # a sentence that was cut this near its end is not said again


class Playback:
    def __init__(self, speech: Speech, mixer: Mixer, can_play: Callable[[], bool]) -> None:
        self.voice_was_cut = False
        self._speech, self._mixer, self._can_play = speech, mixer, can_play
        self._pace = 1.0
        self._voice: Sounding | None = None
        self._early: tuple[str, Sounding, float] | None = None

    @property
    def can_play(self) -> bool:
        return self._can_play()

    @property
    def can_speak(self) -> bool:
        return self.can_play and self._speech.available

    def set_up(self, settings: Settings) -> None:
        self._pace = PACES[settings.speed]
        self._mixer.set_volume(Track.VOICE, GAINS[settings.voice_volume])
        self._mixer.set_volume(Track.EFFECTS, GAINS[settings.effects_volume])

    def prepare(self, texts: Sequence[str]) -> None:
        self._speech.prepare(texts, self._pace)

    def rouse(self) -> None:
        self._speech.rouse()

    def record(self, text: str) -> Future[Samples | None]:
        """On a thread of its own, so that a voice that hangs holds nothing up."""
        take: Future[Samples | None] = Future()
        pace = self._pace
        threading.Thread(target=lambda: take.set_result(self._speech.render(text, pace)), daemon=True).start()
        return take

    def play_voice(self, samples: Samples) -> Sounding:
        return self.follow_voice(self.play_voice_early(samples))

    def play_voice_early(self, samples: Samples) -> Sounding:
        """`voice_was_cut` goes on telling of the sentence before."""
        return self._mixer.play(samples, Track.VOICE)

    def follow_voice(self, voice: Sounding) -> Sounding:
        self._voice, self.voice_was_cut = voice, False
        return voice

    def stop_voice(self) -> None:
        self.voice_was_cut |= self._voice is not None and self._voice.remaining() > AS_GOOD_AS_SAID
        self._mixer.stop(Track.VOICE)

    def play_early(self, name: str) -> None:
        self._early = name, self.play_effect(name), time.monotonic()

    def play_effect(self, name: str) -> Sounding:
        early, self._early = self._early, None
        if early and early[0] == name and time.monotonic() - early[2] < EARLY_SECONDS:
            return early[1]
        return self._mixer.play(effect(name), Track.EFFECTS)
