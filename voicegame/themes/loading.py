"""Themes from a file, from the name of a shipped one, or from six names."""

import os
from functools import cache
from pathlib import Path

from voicegame.problem import Problem
from voicegame.rules.dice import FACES
from voicegame.textfile import excerpt, folded, items
from voicegame.themes.details import named_hero
from voicegame.themes.looks import with_usual_looks
from voicegame.themes.theme import Hero, Theme
from voicegame.themes.theme_file import read_theme

SHIPPED = ("spider-man", "animals")  # the first is the default


def default_theme() -> Theme:
    return _shipped(SHIPPED[0])


def load_theme(name_or_path: str | Path) -> Theme:
    """A shipped theme's name wins over a file of that name, which is still reached as `./animals`."""
    given = str(name_or_path)
    if isinstance(name_or_path, str) and not set(given) & set("./\\"):
        for name in SHIPPED:
            if folded(name) == folded(given):
                return _shipped(name)
    path = os.path.expanduser(given)  # noqa: PTH111 (Path's raises for an unknown user)
    for spelling in (path, f"{path}.txt"):  # Windows and macOS hide the ending
        if os.path.lexists(spelling):
            return read_theme(Path(spelling))
    shown = f'"{given}"' if given.isprintable() and len(given) < 250 else excerpt(given)
    raise Problem(f"there is no theme {shown}. Use {' or '.join(SHIPPED)}, or the path of a theme file.")


def theme_from_names(names: str) -> Theme:
    given = items(names)
    if len(given) != len(FACES):
        raise Problem(f"--heroes needs six names with commas between, and got {len(given)}. The last is the wild.")
    heroes: list[Hero] = []
    for name in given:
        heroes.append(named_hero(name, "a name in --heroes", heroes))
    return with_usual_looks(Theme(tuple(heroes)))


@cache
def _shipped(name: str) -> Theme:
    return read_theme(Path(__file__).with_name(f"{name}.txt"))
