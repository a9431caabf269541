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
    """`said` and `step` may come from the narrator's thread."""

    def heard(self, text: str, command: str | None, spoken: bool) -> None:
        pass

    def happened(self, events: Sequence[Event | Resumed], conversation: Conversation) -> None:
        pass

    def said(self, text: str) -> None:
        pass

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
