"""The narrator's voice: text in, samples out, from the best synthesizer that works at the moment."""

import contextlib
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import Literal

from voicegame.downloads.models import voice_file
from voicegame.problem import Problem
from voicegame.sound.samples import Samples
from voicegame.storage.folders import cache_folder
from voicegame.synthesis.cache import NarrationCache, cache_key
from voicegame.synthesis.shaping import from_bytes
from voicegame.synthesis.synthesizer import Synthesizer, VoiceFailed
from voicegame.synthesis.wording import speakable

VoiceChoice = Literal["natural", "system"]
SLOWEST, FASTEST = 0.7, 1.6
PATIENCE_SECONDS = 45.0  # time for both voices to hang in turn
TENDING_SECONDS = 0.5

GET_NATURAL = "go online and run `voicegame setup`"
GET_SYSTEM = "install espeak-ng" if sys.platform == "linux" else "add an English voice in the system's speech settings"
NO_VOICE = f"No voice works, so the game prints what it would say. To hear it, {GET_NATURAL}, or {GET_SYSTEM}."
STOPPED = "The narrator's voice stopped, and is being started again."
STAND_IN = {
    "natural": f"The natural voice is missing or broken, so the system's voice speaks. To mend it, {GET_NATURAL}.",
    "system": f"The system's voice is missing or broken, so the natural voice speaks. To mend it, {GET_SYSTEM}.",
}


class Speech:
    """Any thread may call it. `notice` is called from a thread of its own, at most once with each message."""

    def __init__(self, choice: VoiceChoice | None, notice: Callable[[str], None]) -> None:
        self._choice = choice or "natural"
        self._voices = [Synthesizer("system")]
        with contextlib.suppress(Problem):
            self._voices.append(Synthesizer("natural", str(voice_file(fetch=False).absolute())))
        self._voices.sort(key=lambda voice: voice.kind != self._choice)
        self._notice = notice
        self._told: set[str] = set()
        self._cache = NarrationCache(cache_folder() / "narration")
        self._work = threading.Condition()
        self._wanted: deque[tuple[str, float, Future[bytes | None]]] = deque([("", 1.0, Future())])  # load at once
        self._ahead: deque[tuple[str, float]] = deque()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    @property
    def available(self) -> bool:
        """True while a voice is loading, too. It turns true again when a voice comes back."""
        return not self._closed and any(not voice.failed or voice.worth_waiting_for for voice in self._voices)

    def render(self, text: str, speed: float = 1.0) -> Samples | None:
        """Samples at PLAYING_RATE with no silence around them, or None when no voice works."""
        text, speed = _request(text, speed)
        sound = self._cached(text, speed) if text else b""
        if sound is None:
            answer: Future[bytes | None] = Future()
            with self._work:
                if self._closed:
                    return None
                self._wanted.append((text, speed, answer))
                self._work.notify()
            with contextlib.suppress(TimeoutError):
                sound = answer.result(PATIENCE_SECONDS)
        return None if sound is None else from_bytes(sound)

    def prepare(self, texts: Iterable[str], speed: float = 1.0) -> None:
        """Render these in the background, in order, in place of those that were still to be prepared."""
        ahead = deque(_request(text, speed) for text in texts)
        with self._work:
            self._ahead = ahead
            self._work.notify()

    def close(self) -> None:
        with self._work:
            self._closed = True
            self._work.notify()
        for _ in range(40):  # more than once, because the thread may be just starting a process
            for voice in self._voices:
                voice.kill()
            self._thread.join(0.05)

    def _run(self) -> None:
        try:
            while not self._closed:
                job = self._next_job()
                self._tend()
                if job:
                    text, speed, answer = job
                    sound = self._cached(text, speed)
                    answer.set_result(self._synthesize(text, speed) if sound is None else sound)
        finally:
            with self._work:
                self._closed = True
            for *_, answer in self._wanted:
                answer.set_result(None)
            for voice in self._voices:
                voice.stop()

    def _next_job(self) -> tuple[str, float, Future[bytes | None]] | None:
        with self._work:
            self._work.wait_for(lambda: self._wanted or self._ahead or self._closed, TENDING_SECONDS)
            if self._wanted:
                return self._wanted.popleft()
            return (*self._ahead.popleft(), Future()) if self._ahead else None

    def _tend(self) -> None:
        needed = not self._closed
        for voice in self._voices:
            if needed:
                voice.tend()
                if voice.worth_waiting_for:
                    self._tell(STOPPED)
            else:
                voice.stop()
            needed = needed and voice.failed

    def _cached(self, text: str, speed: float) -> bytes | None:
        voice = next((voice for voice in self._voices if not voice.failed), self._voices[0])
        return self._cache.get(cache_key(voice.kind, voice.model, text, speed))

    def _synthesize(self, text: str, speed: float) -> bytes | None:
        for last_resort in (False, True):
            for voice in self._voices:
                if self._closed or not (voice.worth_waiting_for if last_resort else not voice.failed):
                    continue
                try:
                    sound = voice.speak(text, speed)
                except VoiceFailed:
                    if voice.worth_waiting_for:
                        self._tell(STOPPED)
                    continue
                if voice.kind != self._choice and not self._voices[0].worth_waiting_for:
                    self._tell(STAND_IN[self._choice])
                if text:
                    self._cache.put(cache_key(voice.kind, voice.model, text, speed), sound)
                return sound
        self._tell(NO_VOICE)
        return None

    def _tell(self, message: str) -> None:
        if message not in self._told and not self._closed:
            self._told.add(message)
            self._notice(message)


def _request(text: str, speed: float) -> tuple[str, float]:
    return speakable(text), round(min(max(float(speed), SLOWEST), FASTEST), 2)
