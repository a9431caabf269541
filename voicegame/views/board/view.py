"""The picture board, as one of the session's views."""

from collections.abc import Sequence

from voicegame.commands.moment import Expect
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.reply import Resumed
from voicegame.narration.cues import Step
from voicegame.rules.events import Event
from voicegame.themes.theme import Theme
from voicegame.views.board.drawing import scene_of
from voicegame.views.board.server import Board
from voicegame.views.view import Listening, View


class Picture(View):
    def __init__(self, board: Board, theme: Theme) -> None:
        self._board, self._theme = board, theme

    def heard(self, text: str, command: str | None, spoken: bool) -> None:
        self._board.heard(text, command)

    def happened(self, events: Sequence[Event | Resumed], conversation: Conversation) -> None:
        if (theme := (conversation.shown_match or conversation.start).theme) != self._theme:
            self._theme = theme
            self._board.retheme(theme)
        self._board.show(scene_of(conversation))

    def said(self, text: str) -> None:
        self._board.caption(text)

    def step(self, step: Step) -> None:
        self._board.step(step)

    def waiting(self, expect: Expect) -> None:
        self._board.waiting()

    def status(self, listening: Listening, narrator_speaks: bool) -> None:
        self._board.status(listening, narrator_speaks)
