"""The recognizers and the voice need much memory for a moment, and glibc would keep it."""

import contextlib
import ctypes
import sys


def give_memory_back() -> None:
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # only glibc has it
            ctypes.CDLL(None).malloc_trim(0)
