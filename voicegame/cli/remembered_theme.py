"""The theme that the family chose on the parents' page."""

import argparse
from dataclasses import replace

from voicegame.cli.options import without_clashes
from voicegame.dialogue.conversation import Start
from voicegame.language.messages import message
from voicegame.problem import Notice, Problem
from voicegame.storage.theme_shelf import ThemeShelf


def with_remembered_theme(start: Start, key: str | None, options: argparse.Namespace, notices: list[Notice]) -> Start:
    """An option that names heroes wins. A theme that won't open never stops the game."""
    if key is None or any(given is not None for given in (options.theme, options.heroes, options.dice)):
        return start
    try:
        return replace(start, theme=without_clashes(ThemeShelf().open(key), key))
    except Problem as problem:
        text = f"Your theme can't be used, so here are the usual heroes: {problem}"
        notices.append(Notice(text, message("theme.gone", {})))
        return start
