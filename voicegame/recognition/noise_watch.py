"""Notices that the room defeats the listener, so that the game is never deaf in silence."""

from voicegame.commands.attention import Verdict
from voicegame.recognition.segmenting.background import Background
from voicegame.recognition.segmenting.frames import frames_in
from voicegame.recognition.segmenting.utterance import Acoustics

_LATELY = frames_in(40)
_MOSTLY_TALK = 0.55
_DROWNED = 5.0  # a voice that is not this many times the level of the noise
_MOST_FAILURES = 3


class NoiseWatch:
    """Time is counted in frames."""

    def __init__(self) -> None:
        self._obeyed_at = 0
        self._failures: list[int] = []

    def settled(self, verdict: Verdict, attempt: bool, sound: Acoustics, now: int) -> None:
        if verdict is Verdict.ACT:
            self._obeyed_at, self._failures = now, []
        elif (attempt or verdict is not Verdict.IGNORE) and (sound.over_talk or sound.level < _DROWNED * sound.noise):
            self._failures = [*self._failures, now][-_MOST_FAILURES:]

    def too_noisy(self, background: Background) -> bool:
        """Several tries running were lost in noise, or talk has filled the room and nothing has come through it."""
        now = background.now
        if len(self._failures) == _MOST_FAILURES and now - self._failures[0] < 2 * _LATELY:
            return True
        return now - self._obeyed_at > _LATELY and background.endless and background.share > _MOSTLY_TALK
