"""Whether the listener keeps up with the microphone, and what it leaves out when it doesn't."""

from collections import deque
from enum import IntEnum, auto

# Seconds of sound that are waiting to be heard.
_CAUGHT_UP, _A_LITTLE_BEHIND, _BEHIND, _FAR_BEHIND = 0.15, 0.3, 0.8, 1.5
STALE = 2.0  # by now the player has said it again, or the game has moved on

_LOADING_SECONDS, _WARY_SECONDS, _VERY_WARY_SECONDS = 30.0, 60.0, 20.0
_MOST_LAPSES, _LAPSE_SECONDS = 3, 180.0
_LONG_LAPSE = 10.0  # one that lasts counts again after so long


class Haste(IntEnum):
    NONE = auto()
    SOME = auto()  # the second recognizer is not asked about what is certain
    MUCH = auto()  # nor about what is hopeless, and nothing is read a second time


class KeepingUp:
    """Time is counted in sound. The backlog that builds up while the recognizers load is held against nobody."""

    def __init__(self) -> None:
        self.haste = Haste.NONE
        self._now = self._some_until = self._much_until = 0.0
        self._began = self._in_lapse = False
        self._lapses: deque[float] = deque(maxlen=_MOST_LAPSES)

    @property
    def too_slow(self) -> bool:
        """Even in haste it has fallen far behind, again and again."""
        return len(self._lapses) == _MOST_LAPSES and self._now - self._lapses[0] < _LAPSE_SECONDS

    def note(self, seconds: float, late: float) -> None:
        """So much sound is about to be heard, and `late` more is waiting."""
        self._now += seconds
        if late <= _CAUGHT_UP:
            self._began, self._in_lapse = True, False
        if late > _A_LITTLE_BEHIND:
            self._some_until = self._now + (_WARY_SECONDS if self._began else seconds)
        if late > _BEHIND:
            self._much_until = self._now + (_VERY_WARY_SECONDS if self._began else seconds)
        excused = not self._began and self._now < _LOADING_SECONDS
        if late > _FAR_BEHIND and not excused and not (self._in_lapse and self._now - self._lapses[-1] < _LONG_LAPSE):
            self._in_lapse = True
            self._lapses.append(self._now)
        self.haste = (
            Haste.MUCH if self._now < self._much_until else Haste.SOME if self._now < self._some_until else Haste.NONE
        )
