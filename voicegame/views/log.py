"""The log that scripts read: one JSON object a line. docs/command-line.md lists the events."""

import contextlib
import json
import os
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from voicegame.commands.moment import Expect
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.reply import Resumed
from voicegame.problem import Notice, Problem
from voicegame.rules.events import (
    Event,
    GameOver,
    Joined,
    Left,
    Rolled,
    Scored,
    Skipped,
    TeamScored,
    TiebreakRolled,
    Undone,
)
from voicegame.views.view import View


def _for_the_owner(path: str, flags: int) -> int:
    """It holds words that were said in the room."""
    if os.path.isfile(path):  # noqa: PTH113
        with contextlib.suppress(OSError):  # some drives have no permissions
            os.chmod(path, 0o600)  # noqa: PTH101
    return os.open(path, flags, 0o600)


class Log(View):
    def __init__(self, path: Path, notice: Callable[[Notice], None]) -> None:
        self._path, self._notice = path, notice
        self._lock = threading.Lock()
        try:
            self._file = open(path, "w", encoding="utf-8", newline="\n", opener=_for_the_owner)  # noqa: SIM115
        except OSError as error:
            raise Problem(f"--log can't write {path} ({error.strerror}). Name a file that can be written.") from error

    def heard(self, text: str, command: str | None, spoken: bool) -> None:
        self.write("heard", text=text, command=command, spoken=spoken)

    def happened(self, events: Sequence[Event | Resumed], conversation: Conversation) -> None:
        for event in events:
            self._write_event(event, conversation)

    def said(self, text: str) -> None:
        self.write("said", text=text)

    def saying_back(self, text: str) -> None:
        self.said(text)

    def said_back(self, text: str) -> None:
        """It was written when it started."""

    def waiting(self, expect: Expect) -> None:
        self.write("waiting", expect=expect.value)

    def write(self, event: str, **fields: object) -> None:
        with self._lock:
            if self._file.closed:
                return
            try:
                self._file.write(json.dumps({"event": event, "time": time.time(), **fields}) + "\n")
                self._file.flush()
            except OSError as error:
                self.close()
                self._notice(Notice(f"The log {self._path} ends here ({error.strerror}). Free some space for it."))

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._file.close()

    def _write_event(self, event: Event | Resumed, conversation: Conversation) -> None:
        theme = conversation.theme
        match event:
            case Rolled():
                self.write("rolled", player=event.player + 1, roll=event.roll, dice=theme.ids(event.dice))
            case Scored():
                self.write("scored", player=event.player + 1, hero=theme.heroes[event.hero].id, points=event.points)
            case TeamScored():
                self.write("team", player=event.player + 1, points=event.points)
            case Skipped():
                self.write("skipped", player=event.player + 1)
            case Left():
                self.write("left", player=event.player + 1)
            case Undone():
                self.write("undone")
            case TiebreakRolled():
                self.write("tiebreak", player=event.player + 1, dice=theme.ids(event.dice))
            case Joined():
                self.write("joined", player=event.player + 1)
            case GameOver(winner=None):
                self.write("game_over", totals=event.totals, winner=None, won=event.won)
            case GameOver(winner=int(winner)):
                self.write("game_over", totals=event.totals, winner=winner + 1)
            case Resumed() if conversation.match:
                tokens = [(token.player + 1, theme.heroes[token.hero].id, token.space) for token in event.tokens]
                teams = [(team.player + 1, team.points) for team in conversation.match.table.game.teams]
                self.write("resumed", tokens=tokens, teams=teams)
