"""Those who are shown the narration as it is performed."""

from typing import Protocol

from voicegame.narration.cues import Step


class Audience(Protocol):
    """Each may be called from the narrator's thread, and must return at once."""

    def said(self, text: str) -> None: ...

    def saying_back(self, text: str) -> None: ...

    def said_back(self, text: str) -> None: ...

    def step(self, step: Step) -> None: ...
