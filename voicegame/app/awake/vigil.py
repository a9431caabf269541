"""Watches for signs of a player, so that neither the laptop nor an open microphone is left on for nobody."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Protocol

from voicegame.app.awake.wake_lock import WakeLock
from voicegame.app.inbox import Inbox
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Adjusted
from voicegame.dialogue.pausing import fall_asleep
from voicegame.dialogue.reply import Resumed
from voicegame.language.messages import message
from voicegame.problem import Notice
from voicegame.rules.events import Event
from voicegame.views.view import Listening, View

TICK_SECONDS = 1.0
ALONE_SECONDS, GOODNIGHT_SECONDS = 5 * 60, 60 * 60
PARTING_SECONDS = 30  # for the goodnight to be said. An open loudspeaker keeps some laptops from sleeping
WAKING_SECONDS = 1  # the key or the tap may turn out to be a command
CLOSED_SECONDS = 5  # a page that is loaded again is back sooner


class Closable(Protocol):
    def set_open(self, wanted: bool, /) -> None: ...


class Watched(Protocol):
    @property
    def watched(self) -> bool: ...

    @property
    def seconds_unseen(self) -> float: ...


class Vigil(View):
    """Any thread may call it. Talk that is not a command is no sign of a player, since it may be a television."""

    def __init__(
        self, inbox: Inbox, microphone: Closable, loudspeaker: Closable, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.board: Watched | None = None
        self._inbox, self._microphone, self._loudspeaker, self._clock = inbox, microphone, loudspeaker, clock
        self._now: Conversation | None = None
        self._last_sign = clock()
        self._asleep = self._woken = self._listening = self._board_was_open = False
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="vigil", daemon=True)

    @property
    def keeps_awake(self) -> bool:
        now = self._now
        return bool(now and not (now.paused or now.moment.resting)) and self._seconds_alone < ALONE_SECONDS

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            self._thread.join(0.3)

    def touched(self) -> None:
        """By a key, a tap or a command."""
        with self._lock:
            self._last_sign = self._clock()
            if self._asleep:
                self._asleep, self._woken = False, True
                self._loudspeaker.set_open(True)
                self._microphone.set_open(True)

    def heard(self, text: str, command: str | None, spoken: bool) -> None:
        if command or not spoken:
            self.touched()

    def happened(self, events: Sequence[Event | Resumed], conversation: Conversation) -> None:
        before, self._now = self._now, conversation
        if before and (before.settings != conversation.settings or (before.paused and not conversation.paused)):
            self.touched()  # on the parents' page

    def status(self, listening: Listening, narrator_speaks: bool) -> None:
        self._listening = listening != "off"

    def look(self) -> None:
        self._mind_the_board()
        with self._lock:
            self._mind_the_hour()

    @property
    def _seconds_alone(self) -> float:
        return self._clock() - self._last_sign

    def _run(self) -> None:
        wake_lock = WakeLock()
        while not self._closed.wait(TICK_SECONDS):
            self.look()
            wake_lock.hold(self.keeps_awake)
        wake_lock.hold(False)

    def _mind_the_hour(self) -> None:
        alone = self._seconds_alone
        if self._woken and alone >= WAKING_SECONDS:
            self._woken = False
            if self._now and self._now.paused:
                self._say("awake.woken")
        elif self._asleep and alone >= GOODNIGHT_SECONDS + PARTING_SECONDS:
            self._loudspeaker.set_open(False)
        elif not self._asleep and alone >= GOODNIGHT_SECONDS:
            self._asleep, self._last_sign = True, self._clock() - GOODNIGHT_SECONDS
            self._microphone.set_open(False)
            self._inbox.put(Adjusted(fall_asleep))
            self._say("awake.goodnight" if self.board and self.board.watched else "awake.goodnight-unseen")

    def _mind_the_board(self) -> None:
        if self.board and self.board.watched:
            self._board_was_open = True
        elif self.board and self._board_was_open and self.board.seconds_unseen >= CLOSED_SECONDS:
            self._board_was_open = False
            if self._listening:
                self._say("awake.board-closed")

    def _say(self, key: str) -> None:
        text = message(key, {})
        self._inbox.put(Notice(text, text))
