"""The thread that listens: from a source of captures, through the echo gate and the listener, to outcomes."""

import queue
import threading
from collections.abc import Callable

from voicegame.commands.moment import Moment
from voicegame.recognition.gated_listener import GatedListener
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Outcome
from voicegame.sound.capture import Source

READ_SECONDS = 0.1
GONE_READS = 7  # with no capture in so many reads, the microphone has gone


class ListeningThread:
    """`report` gets each outcome, and whether its utterance began over the narrator's voice.

    Every Began is followed by a Settled. Both callbacks are called from the listening thread.
    """

    def __init__(
        self,
        listener: Listener,
        source: Source,
        report: Callable[[Outcome, bool], None],
        notice: Callable[[str], None],
    ) -> None:
        self._listener, self._source = listener, source
        self._gated = GatedListener(listener, report, notice)
        self._moments: queue.SimpleQueue[Moment] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="listening", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def expect(self, moment: Moment) -> None:
        self._moments.put(moment)

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            self._thread.join(0.5)

    def _listen(self) -> None:
        empty_reads = 0
        while not self._closed.is_set():
            capture = self._source.read(READ_SECONDS)
            while not self._moments.empty():
                self._listener.expect(self._moments.get())
            empty_reads = 0 if capture else empty_reads + 1
            if capture:
                self._gated.hear(capture)
            elif empty_reads == GONE_READS:
                self._gated.finish()
        self._listener.reset()  # soxr complains at exit of a stream that is still open
