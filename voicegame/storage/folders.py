"""Where the game keeps its files."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """Saves and settings."""
    return Path(os.environ.get("VOICEGAME_HOME") or platformdirs.user_data_path("voicegame", appauthor=False))


def themes_folder() -> Path:
    return Path(os.path.realpath(home_folder() / "themes"))


def narration_folder() -> Path:
    return cache_folder() / "narration"


def cache_folder() -> Path:
    """Models and rendered narration: all of it can be fetched or made again."""
    return Path(os.environ.get("VOICEGAME_CACHE") or platformdirs.user_cache_path("voicegame", appauthor=False))
