"""The narrator's voice: text in, samples out, from the best synthesizer that works at the moment."""

import contextlib
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import Literal

from voicegame.downloads.models import voice_file
from voicegame.problem import Problem
from voicegame.shipped import IN_BUNDLE
from voicegame.sound.samples import Samples
from voicegame.storage.folders import narration_folder
from voicegame.synthesis.cache import NarrationCache, cache_key
from voicegame.synthesis.prerendered import prerendered
from voicegame.synthesis.shaping import from_bytes
from voicegame.synthesis.synthesizer import LOADING_POLL_SECONDS, Synthesizer
from voicegame.synthesis.wording import speakable

VoiceChoice = Literal["natural", "system"]
SLOWEST, FASTEST = 0.7, 1.6
TENDING_SECONDS = 0.5
IDLE_SECONDS = 60.0  # a voice that has had no work for so long gives its memory back

GET_NATURAL = "download the game again" if IN_BUNDLE else "go online and run `voicegame setup`"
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
        self._synthesizers = [Synthesizer("system")]
        with contextlib.suppress(Problem):
            self._synthesizers.append(Synthesizer("natural", str(voice_file(fetch=False).absolute())))
        self._synthesizers.sort(key=lambda each: each.kind != self._choice)
        self._notice = notice
        self._told: set[str] = set()
        self._cache = NarrationCache(narration_folder())
        self.is_cold = self._cache.is_empty and not IN_BUNDLE  # no line can be said until a voice has loaded
        # Otherwise it loads only once there is work, and leaves a slow processor to the greeting.
        self._needed_until = time.monotonic() + IDLE_SECONDS * self.is_cold
        self._work = threading.Condition()
        self._wanted: deque[tuple[str, float, Future[bytes | None]]] = deque()
        self._ahead: deque[tuple[str, float]] = deque()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    @property
    def available(self) -> bool:
        """True while a voice is loading, too. It turns true again when a voice comes back."""
        return not self._closed and bool(self._usable())

    def render(self, text: str, speed: float = 1.0) -> Samples | None:
        """Samples at PLAYING_RATE with no silence around them, or None when no voice works."""
        text, speed = as_rendered(text, speed)
        sound = self._cached(self._preferred(), text, speed) if text else b""
        if sound is None:
            answer: Future[bytes | None] = Future()
            with self._work:
                if self._closed:
                    return None
                self._wanted.append((text, speed, answer))
                self.rouse()
            sound = answer.result()
        return None if sound is None else from_bytes(sound)

    def prepare(self, texts: Iterable[str], speed: float = 1.0) -> None:
        """Render these in the background, in order, in place of those that were still to be prepared."""
        ahead = deque(request for text in texts if (request := as_rendered(text, speed))[0])
        with self._work:
            self._ahead = ahead
            self.rouse()

    def rouse(self) -> None:
        """There will soon be something to say, so have a voice loaded."""
        with self._work:
            self._needed_until = time.monotonic() + IDLE_SECONDS
            self._work.notify()

    def close(self) -> None:
        with self._work:
            self._closed = True
            self._work.notify()
        for _ in range(40):  # more than once, because the thread may be just starting a process
            for synthesizer in self._synthesizers:
                synthesizer.kill()
            self._thread.join(0.05)

    def _run(self) -> None:
        try:
            while not self._closed:
                self._tend()
                self._work_a_little()
        finally:
            with self._work:
                self._closed = True
            for *_, answer in self._wanted:
                answer.set_result(None)
            for synthesizer in self._synthesizers:
                synthesizer.stop()

    def _work_a_little(self) -> None:
        preferred = self._preferred()
        with self._work:
            if not self._wanted and not (self._ahead and preferred.ready) and not self._closed:
                self._work.wait(LOADING_POLL_SECONDS if preferred.loading else TENDING_SECONDS)
                return
            ahead = self._ahead.popleft() if self._ahead and not self._wanted else None
        if ahead:
            self._synthesize(*ahead)
        elif self._wanted:
            text, speed, answer = self._wanted[0]
            answer.set_result(self._synthesize(text, speed))
            self._wanted.popleft()

    def _usable(self) -> list[Synthesizer]:
        """The best first."""
        working = [each for each in self._synthesizers if not each.failed]
        return working or [each for each in self._synthesizers if each.worth_waiting_for]

    def _preferred(self) -> Synthesizer:
        return (self._usable() or self._synthesizers)[0]

    def _tend(self) -> None:
        idle = time.monotonic() >= self._needed_until and not self._wanted
        for rank, synthesizer in enumerate(self._synthesizers):
            better = self._synthesizers[:rank]
            if (idle and not (synthesizer.failed or synthesizer.loading)) or any(each.ready for each in better):
                synthesizer.stop()
            elif synthesizer.loading or synthesizer.ready or all(each.failed for each in better):
                synthesizer.tend()
        self._tell_of_trouble()

    def _cached(self, synthesizer: Synthesizer, text: str, speed: float) -> bytes | None:
        if synthesizer.kind == "natural" and (sound := prerendered(text, speed)):
            return sound
        return self._cache.get(cache_key(synthesizer.kind, synthesizer.file, text, speed))

    def _synthesize(self, text: str, speed: float) -> bytes | None:
        """The next voice stands in for one that has failed, or that is slow to load."""
        while not self._closed and (usable := self._usable()):
            for synthesizer in usable:
                sound = self._cached(synthesizer, text, speed)
                if sound is None and (sound := synthesizer.speak(text, speed)) is not None:
                    self._cache.put(cache_key(synthesizer.kind, synthesizer.file, text, speed), sound)
                self._tell_of_trouble()
                if sound is not None:
                    return sound
                if not synthesizer.slow_to_load:
                    break
        return None

    def _tell_of_trouble(self) -> None:
        if any(each.worth_waiting_for for each in self._synthesizers):
            self._tell(STOPPED)
        elif not self._usable():
            self._tell(NO_VOICE)
        elif (preferred := self._preferred()).ready and preferred.kind != self._choice:
            self._tell(STAND_IN[self._choice])

    def _tell(self, message: str) -> None:
        if message not in self._told and not self._closed:
            self._told.add(message)
            self._notice(message)


def as_rendered(text: str, speed: float) -> tuple[str, float]:
    return speakable(text), round(min(max(float(speed), SLOWEST), FASTEST), 2)
