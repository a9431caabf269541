"""What the listener expects: every .toml file in this folder. game.toml explains the notation."""

from functools import cache
from typing import Any

from voicegame.language.tables import merged_tables


@cache
def wording_tables() -> dict[str, Any]:
    return merged_tables(__name__)
