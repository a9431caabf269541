"""Reads a folder of TOML files as one, so that each feature keeps its English in a file of its own."""

import tomllib
from importlib import resources
from typing import Any


def merged_tables(package: str) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for file in sorted(resources.files(package).iterdir(), key=lambda file: (file.name != "game.toml", file.name)):
        if file.name.endswith(".toml"):
            _merge(merged, tomllib.loads(file.read_text("utf-8")))
    return merged


def _merge(into: dict[str, Any], more: dict[str, Any]) -> None:
    """Tables are joined, and so are lists."""
    for key, value in more.items():
        if isinstance(value, dict):
            _merge(into.setdefault(key, {}), value)
        else:
            into[key] = into[key] + value if isinstance(value, list) and key in into else value
