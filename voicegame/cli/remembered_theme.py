"""The theme of this run: the one that the options name, or else the one that the family chose on the parents' page."""

import argparse
from dataclasses import replace

from voicegame.cli.options import without_clashes
from voicegame.dialogue.conversation import Start
from voicegame.language import english
from voicegame.language.messages import message
from voicegame.problem import Notice, Problem
from voicegame.storage.theme_shelf import ThemeShelf
from voicegame.themes.loading import SHIPPED, load_theme
from voicegame.themes.theme import Theme


def with_remembered_theme(start: Start, key: str | None, options: argparse.Namespace, notices: list[Notice]) -> Start:
    """An option that names heroes wins. A theme that won't open never stops the game."""
    if key is not None and all(given is None for given in (options.theme, options.heroes, options.dice)):
        try:
            start = replace(start, theme=without_clashes(ThemeShelf().open(key), key))
        except Problem as problem:
            text = f"Your theme can't be used, so here are the usual heroes: {problem}"
            notices.append(Notice(text, message("theme.gone", {})))
    if options.heroes is None and start.theme not in map(load_theme, SHIPPED):
        # A file's encoding is a guess, so a parent gets to check it. The remembered theme is not recited every day.
        names = _names_read(start.theme)
        notices.append(Notice(names, names if options.theme else ""))
    return start


def _names_read(theme: Theme) -> str:
    heroes = english.listed(hero.name for hero in theme.heroes[:-1])
    return message("theme.read", {"heroes": heroes, "wild": theme.wild.name})
