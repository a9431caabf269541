"""Ending on a signal."""

import signal
import sys


def exit_on_sigterm() -> None:
    """By an exception, so that the parts are closed."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
