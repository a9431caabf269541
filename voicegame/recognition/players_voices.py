"""Whose voice makes each player's moves. It is only a pitch, and is forgotten when the program ends."""

from collections import defaultdict, deque
from math import exp, log
from statistics import median

from voicegame.commands.moment import Moment
from voicegame.recognition.segmenting.frames import GROWN_UP_PITCH, Pitch

_SPREAD = 0.08
_BELOW_THE_CHILD = 0.82
_CLEAR = 0.5  # a whisper has no pitch
_KNOWN, _KEPT = 2, 9  # moves
_MOSTLY = 0.7


class PlayersVoices:
    def __init__(self) -> None:
        self._pitches: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_KEPT))

    def moved(self, pitch: Pitch, moment: Moment) -> None:
        if pitch.clearness > _CLEAR and (player := _player(moment)):
            self._pitches[player].append(pitch.hertz)

    def childs_pitch(self, moment: Moment) -> float | None:
        """That of whoever is to play, if a child has made nearly all of their moves."""
        pitches = self._pitches.get(_player(moment), ())
        high = [hertz for hertz in pitches if hertz > GROWN_UP_PITCH]
        return median(high) if len(high) >= _KNOWN and len(high) > _MOSTLY * len(pitches) else None


def grown_up_chance(pitch: Pitch, childs_pitch: float | None) -> float:
    if pitch.clearness <= _CLEAR:
        return 0.5
    border = _BELOW_THE_CHILD * childs_pitch if childs_pitch else GROWN_UP_PITCH
    return 1 / (1 + exp(log(pitch.hertz / border) / _SPREAD))


def _player(moment: Moment) -> str:
    return "" if moment.robots_turn else moment.player
