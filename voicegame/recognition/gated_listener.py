"""A listener behind the echo gate."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from voicegame.commands.attention import Verdict
from voicegame.language.listening_for import INVITING
from voicegame.language.messages import message
from voicegame.recognition.keeping_up import STALE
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
        self._stale = False

    def hear(self, capture: Capture) -> None:
        self._stale = capture.late > STALE
        held_back = len(capture.microphone)
        for block in self.gate.let_through(capture):
            held_back -= len(block)
            self._tell(self._listener.feed(block))
        self._listener.skip(max(0, held_back))
        if not capture.complete:  # what was said so far is asked about, since it may have been said back already
            self.finish()
            self.gate.shut()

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

    def _as_far_as_trusted(self, outcome: Outcome) -> Outcome:
        """A command in sound that can't be trusted is asked about, and never obeyed."""
        if not isinstance(outcome, Leaning | Firm | Settled):
            return outcome
        if not (self._stale or self.gate.is_impaired(outcome.manner.voice.seconds)):
            return outcome
        if isinstance(outcome, Settled) and outcome.verdict is Verdict.ACT:
            outcome = replace(outcome, verdict=Verdict.ASK)
        return replace(outcome, manner=replace(outcome.manner, impaired=True))

    def _tell(self, outcomes: list[Outcome]) -> None:
        for outcome in map(self._as_far_as_trusted, outcomes):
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
