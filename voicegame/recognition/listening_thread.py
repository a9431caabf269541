"""The thread that listens: from a source of captures, through the echo gate and the listener, to outcomes."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable

from voicegame.commands.moment import Moment
from voicegame.language.messages import message
from voicegame.problem import Notice
from voicegame.processes.memory import give_memory_back
from voicegame.recognition.gated_listener import GatedListener
from voicegame.recognition.keeping_up import KeepingUp
from voicegame.recognition.listener import Listener
from voicegame.recognition.notices import deaf_notice
from voicegame.recognition.outcomes import Outcome
from voicegame.sound.capture import Capture, Source
from voicegame.sound.samples import HEARING_RATE

READ_SECONDS = 0.1
TIDYING_SECONDS = 2.0
GONE_READS = 7  # with no capture in so many reads, the microphone has gone
MOST_ERRORS, ERROR_SECONDS = 5, 30.0  # so many in so short a time won't mend themselves


class ListeningThread:
    """`report` gets each outcome, and whether its utterance began over the narrator's voice.

    Every Began is followed by a Settled. Both callbacks are called from the listening thread.
    """

    def __init__(
        self,
        listener: Listener,
        source: Source,
        report: Callable[[Outcome, bool], None],
        notice: Callable[[Notice], None],
    ) -> None:
        self.too_noisy = False
        self._listener, self._source, self._report, self._notice = listener, source, report, notice
        self._gated = self._new_gate()
        self._moments: queue.SimpleQueue[Moment] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="listening", daemon=True)
        self._errors: deque[float] = deque(maxlen=MOST_ERRORS)
        self._empty_reads = 0
        self._tidy_at = 0.0
        self._told_of_noise = self._told_of_slowness = self._paused = False
        self._keeping_up = KeepingUp()

    @property
    def listening(self) -> bool:
        return not self._closed.is_set()

    def start(self) -> None:
        self._thread.start()

    def expect(self, moment: Moment) -> None:
        self._moments.put(moment)

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            self._thread.join(0.5)

    def _new_gate(self) -> GatedListener:
        return GatedListener(self._listener, self._report, self._say)

    def _say(self, text: str) -> None:
        self._notice(Notice(text, text))

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                self._listen()
            except Exception as error:  # whatever it was, a game that is deaf in silence is worse
                self._recover(error)
        self._gated.abandon()  # or the game would wait for the end of what was being said
        self._listener.reset()  # soxr complains at exit of a stream that is still open

    def _listen(self) -> None:
        capture = self._source.read(READ_SECONDS, eager=self._gated.gate.in_utterance)
        while not self._moments.empty():
            self._listener.expect(moment := self._moments.get())
            self._paused = moment.paused
            if self._moments.empty():
                self._listener.prepare()
        self._empty_reads = 0 if capture else self._empty_reads + 1
        if capture:
            self._keep_up(capture)
            self._gated.hear(capture)
        elif self._empty_reads == GONE_READS:
            self._gated.finish()
        if time.monotonic() > self._tidy_at and not self._gated.gate.in_utterance:
            self._tidy_at = time.monotonic() + TIDYING_SECONDS
            give_memory_back()
        self.too_noisy = not self._paused and self._listener.too_noisy
        if self.too_noisy and not self._told_of_noise:
            self._told_of_noise = True
            self._say(message("hearing.too-noisy", {}))

    def _keep_up(self, capture: Capture) -> None:
        self._keeping_up.note(len(capture.microphone) / HEARING_RATE, capture.late)
        self._listener.hurry(self._keeping_up.haste)
        if self._keeping_up.too_slow and not self._told_of_slowness:
            self._told_of_slowness = True
            self._say(message("hearing.too-slow", {}))

    def _recover(self, error: Exception) -> None:
        now, cause = time.monotonic(), f"{type(error).__name__}: {error}"
        told_lately = bool(self._errors) and now - self._errors[-1] < ERROR_SECONDS
        self._errors.append(now)
        self._gated.abandon()
        if len(self._errors) == MOST_ERRORS and now - self._errors[0] < ERROR_SECONDS:
            self._closed.set()
            self._notice(deaf_notice(f"Listening keeps failing ({cause}). Start the game again to mend it."))
            return
        if not told_lately:
            stumbled = message("hearing.stumbled", {})
            self._notice(Notice(f"{stumbled} ({cause})", stumbled))
        self._listener.start_afresh()
        self._gated = self._new_gate()
