"""A game by voice touches no key, so the system must be asked to keep the screen on and not to sleep."""

import logging
from contextlib import ExitStack, suppress


class WakeLock:
    """For one thread. Where the system can't be asked, nothing happens."""

    def __init__(self) -> None:
        self._held: ExitStack | None = None
        logging.getLogger("wakepy").addHandler(logging.NullHandler())

    def hold(self, wanted: bool) -> None:
        with suppress(RuntimeError):  # the desktop has gone, and the lock with it
            if wanted and not self._held:
                from wakepy import keep  # only now, so that the greeting doesn't wait for it

                self._held = ExitStack()
                self._held.enter_context(keep.presenting(on_fail="pass"))
            elif self._held and not wanted:
                held, self._held = self._held, None
                held.close()
