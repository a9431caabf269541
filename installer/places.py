"""Where the set-up's files are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BUNDLING = ROOT / "build" / "bundle"
LOCKS = ROOT / "installer" / "locks"
LOG = ROOT / "setup.log"


def venv_for(lock: str) -> Path:
    """A bundle is built apart, so that no library of the tests gets into it."""
    return BUNDLING / "venv" if lock == "bundle" else VENV


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
