"""A listener behind the echo gate."""

from collections.abc import Callable
from typing import Protocol

from voicegame.commands.attention import Verdict
from voicegame.language.listening_for import INVITING
from voicegame.language.messages import message
from voicegame.recognition.outcomes import Began, Firm, Leaning, Outcome, Settled
from voicegame.sound.capture import Capture
from voicegame.sound.echo.gate import EchoGate
from voicegame.sound.samples import Samples


class SoundSink(Protocol):
    def feed(self, block: Samples, /) -> list[Outcome]: ...
    def skip(self, samples: int, /) -> None: ...
    def finish(self) -> list[Outcome]: ...
    def reset(self) -> None: ...


class GatedListener:
    """`report` gets each outcome, and whether its utterance began over the narrator's voice."""

    def __init__(self, listener: SoundSink, report: Callable[[Outcome, bool], None], notice: Callable[[str], None]):
        self.gate = EchoGate(lambda: notice(message("hearing.taking-turns", {})))
        self._listener, self._report = listener, report

    def hear(self, capture: Capture) -> None:
        held_back = len(capture.microphone)
        for block in self.gate.let_through(capture):
            held_back -= len(block)
            self._tell(self._listener.feed(block))
        self._listener.skip(max(0, held_back))
        if not capture.complete:
            self.abandon()

    def finish(self) -> None:
        """The microphone has stopped: settle what was being said."""
        if self.gate.in_utterance:
            self._tell(self._listener.finish())
            self.abandon()

    def abandon(self) -> None:
        """Drop what was being said."""
        if self.gate.in_utterance:
            self._listener.reset()
            self._report(Settled(Verdict.IGNORE, ""), self.gate.over_narrator)
        self.gate.shut()

    def _tell(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            if isinstance(outcome, Began):
                self.gate.begin_utterance()
            elif isinstance(outcome, Leaning):
                if self.gate.was_narrator():
                    continue
            elif isinstance(outcome, Firm):
                if not self.gate.hears_over_narrator or self.gate.was_narrator():  # a correction must still win
                    continue
            elif isinstance(outcome, Settled):
                was_narrator = self.gate.was_narrator()
                self.gate.end_utterance(was_narrator)
                invites = self.gate.over_narrator and outcome.text.startswith(INVITING)
                outcome = Settled(Verdict.IGNORE, "") if was_narrator or invites else outcome
            self._report(outcome, self.gate.over_narrator)
