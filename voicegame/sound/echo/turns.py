"""Notices an echo that can't be tamed, and when it can be again."""

from collections import deque
from collections.abc import Callable

from voicegame.sound.echo.canceller import EchoCanceller

AS_LOUD_AS_A_PLAYER = 0.05**2
LOUD_BLOCKS = 200
MOST_FALSE_ALARMS = 3
MEMORY_BLOCKS = 6000


class TurnTaking:
    """Time is counted in blocks of narration. `announce` is called the first time only."""

    def __init__(self, canceller: EchoCanceller, announce: Callable[[], None]) -> None:
        self.needed = False
        self._canceller = canceller
        self._announce: Callable[[], None] | None = announce
        self._now = self._loud_for = 0
        self._too_loud = False
        self._false_alarms: deque[int] = deque(maxlen=MOST_FALSE_ALARMS)

    def false_alarm(self) -> None:
        """The narrator was hushed by its own voice."""
        self._false_alarms.append(self._now)

    def narrated(self) -> None:
        self._now += 1
        loud = self._canceller.leak.left > AS_LOUD_AS_A_PLAYER / (4 if self._too_loud else 1)
        self._loud_for = self._loud_for + 1 if loud else 0
        if not loud:
            self._too_loud = False
        elif self._loud_for % LOUD_BLOCKS == 0:  # it may be only a loud table
            self._too_loud = self._too_loud or self._canceller.sounds_like_the_game(LOUD_BLOCKS)
        lately = sum(self._now - alarm < MEMORY_BLOCKS for alarm in self._false_alarms)
        self.needed = self._too_loud or lately >= MOST_FALSE_ALARMS
        if self.needed and self._announce:
            self._announce()
            self._announce = None
