"""The picture board, as one of the session's views."""

import re
from collections.abc import Sequence

from voicegame.commands.moment import Expect
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.reply import Resumed
from voicegame.dialogue.states import Aside, ChildCounts, Stage
from voicegame.narration.cues import Step
from voicegame.problem import Notice
from voicegame.rules.events import Event, Rolled, Scored, TeamScored, TiebreakRolled
from voicegame.table.match import Match
from voicegame.themes.theme import Theme
from voicegame.views.board.scenes.drawing import scene_of
from voicegame.views.board.scenes.scene import Move
from voicegame.views.board.scenes.seats import Tiebreak, tiebreak_after
from voicegame.views.board.server import Board
from voicegame.views.view import Listening, View

HAS_PATH = re.compile(r"(?<![\w:/])[~.]?/\w|\w/\S*\.\w|\\")
SEE_THE_TERMINAL = "There is a message for a grown-up in the window where the game was started."


class Picture(View):
    def __init__(self, board: Board, theme: Theme) -> None:
        self._board, self._theme = board, theme
        self._tiebreak: Tiebreak = {}
        self._asked: Stage | Aside | None = None

    def heard(self, text: str, command: str | None, spoken: bool) -> None:
        self._board.heard(text, command)

    def happened(self, events: Sequence[Event | Resumed], conversation: Conversation) -> None:
        if (theme := (conversation.shown_match or conversation.start).theme) != self._theme:
            self._theme = theme
            self._board.retheme(theme)
        self._tiebreak = tiebreak_after(self._tiebreak, events, conversation)
        counted, self._asked = self._asked, conversation.state.awaited
        if isinstance(counted, ChildCounts) and not isinstance(self._asked, ChildCounts) and not events:
            events = [counted.scored]  # the rest of its count is told only now
        move = _last_move(events, conversation.match) if conversation.match else None
        self._board.show(scene_of(conversation, self._tiebreak), move)

    def said(self, text: str) -> None:
        self._board.caption(text)

    def noticed(self, notice: Notice) -> None:
        """A path means nothing to a child. The terminal has it."""
        self.said((notice.aloud or SEE_THE_TERMINAL) if HAS_PATH.search(notice.text) else notice.text)

    def step(self, step: Step) -> None:
        self._board.step(step)

    def waiting(self, expect: Expect) -> None:
        self._board.waiting()

    def status(self, listening: Listening, narrator_speaks: bool) -> None:
        self._board.status(listening, narrator_speaks)

    def trouble(self, too_noisy: bool, unsaved: str) -> None:
        self._board.trouble(too_noisy, unsaved)

    @property
    def watched(self) -> bool:
        return self._board.watched


def _last_move(events: Sequence[Event | Resumed], match: Match) -> Move | None:
    faces = match.table.last_dice
    for event in reversed(events):
        match event:
            case Rolled(player):
                return Move("call" if match.real_dice and not match.lineup.is_robot(player) else "throw", player, faces)
            case Scored(player) | TeamScored(player):
                return Move("score", player, faces)
            case TiebreakRolled(player):
                return Move("tiebreak", player, faces)
    return None
