"""Tells a new move from a copy of one. Each tap names the scene that its page was showing."""

from collections import deque

SAME_TAP_SECONDS = 1.0
STALE_SECONDS = 3.0
REMEMBERED = 64


class Repeats:
    def __init__(self) -> None:
        self.version = 0
        self._replaced_at: dict[int, float] = {}
        self._made: deque[tuple[str, int, float]] = deque(maxlen=REMEMBERED)

    def scene_changed(self, now: float) -> None:
        self._replaced_at[self.version] = now
        self._replaced_at.pop(self.version - REMEMBERED, None)
        self.version += 1

    def counts(self, move: str, seen: int, now: float) -> bool:
        current = seen == self.version
        # Quick fingers run a little ahead of the page; a page that froze long ago shows another game.
        if not current and (seen not in self._replaced_at or now - self._replaced_at[seen] > STALE_SECONDS):
            return False
        for made, made_on, when in self._made:
            # A refused move leaves the scene as it was, and may be tried again to hear why.
            if (made, made_on) == (move, seen) and (not current or now - when < SAME_TAP_SECONDS):
                return False
        self._made.append((move, seen, now))
        return True
