"""What differs between a checkout, a wheel and a bundle."""

import sys
from pathlib import Path
from typing import Literal

IN_BUNDLE: bool = getattr(sys, "frozen", False)
PACKAGE = Path(__file__).parent
INSTALL_AGAIN = (
    "Download the game again, and unpack all of it. Your games and players are kept."
    if IN_BUNDLE
    else "Delete the game's .venv folder, and start the game again."
)


def shipped_folder(name: Literal["audio", "models"]) -> Path:
    """A wheel and a bundle hold it inside the package, and a checkout beside it."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name
