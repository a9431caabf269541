"""Why a compiled library won't load, in words for a parent.

run.py uses this before anything is installed, so it keeps to Python 3.8 and the standard library.
"""

from __future__ import annotations

import sys

BLOCKED_BY_POLICY = 4551  # Windows' number for it
BLOCKED = (
    "Windows has blocked one of the game's files, because it is not signed. "
    "That is the doing of Smart App Control, or of a school's or an employer's rules, and neither makes exceptions. "
    "Play on another computer, or ask whoever looks after this one."
)


def is_blocked(error: str) -> bool:
    """Python gives the system's own sentence, in the user's language, and cffi only the number."""
    signs = ["Application Control policy", f"WinError {BLOCKED_BY_POLICY}", f"error {BLOCKED_BY_POLICY:#x}"]
    if sys.platform == "win32":
        import ctypes

        signs.append(ctypes.FormatError(BLOCKED_BY_POLICY).rstrip(". "))
    return any(sign in error for sign in signs)
