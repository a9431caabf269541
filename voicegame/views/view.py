"""What the session tells those who watch it. Each view takes up only what it shows."""

from collections.abc import Sequence
from typing import Literal

from voicegame.commands.moment import Expect
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.reply import Resumed
from voicegame.narration.cues import Step
from voicegame.problem import Notice
from voicegame.rules.events import Event

Listening = Literal["on", "hearing", "off"]


class View:
    """`said`, `saying_back`, `said_back` and `step` may come from other threads."""

    def heard(self, text: str, command: str | None, spoken: bool) -> None:
        pass

    def happened(self, events: Sequence[Event | Resumed], conversation: Conversation) -> None:
        pass

    def said(self, text: str) -> None:
        pass

    def saying_back(self, text: str) -> None:
        """The voice has started on this while the game still listens. It is cut off if the speaker goes on."""

    def said_back(self, text: str) -> None:
        """The speaker did not go on. This comes in place of `said`."""
        self.said(text)

    def noticed(self, notice: Notice) -> None:
        self.said(notice.text)

    def step(self, step: Step) -> None:
        pass

    def waiting(self, expect: Expect) -> None:
        pass

    def status(self, listening: Listening, narrator_speaks: bool) -> None:
        pass

    def trouble(self, too_noisy: bool, unsaved: str) -> None:
        """`unsaved` says why the game is not being saved, or is empty."""

    @property
    def watched(self) -> bool:
        """Whether somebody could press a button on it."""
        return False
