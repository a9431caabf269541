"""Homes to start from, and ways to look into them."""

import os
import shutil
from pathlib import Path

from tests.dialogue.family import Family
from voicegame.storage.home import Home

FIXTURES = Path(__file__).parents[1] / "fixtures"


def as_left_by(release, home):
    """Each was written by playing that release. Git keeps no file times, so they are put back here."""
    shutil.copytree(FIXTURES / f"home-{release}", home, dirs_exist_ok=True)
    for day, path in enumerate(sorted(home.glob("game-*"), key=lambda path: (len(path.name), path.name)), 1):
        os.utime(path, (day * 86_400,) * 2)


def unfinished(name):
    family = Family(1, names=(name,))
    family.say("roll")
    return family.conversation.match


def opened():
    """A start, as far as the disk is concerned."""
    home = Home()
    home.settings, home.saved = home.open()
    home.keep(home.settings, home.saved)
    return home


def play(home, *names):
    for name in names:
        home.begin_game()
        home.keep(home.settings, unfinished(name))
    home.notices[:] = [notice for notice in home.notices if "unfinished game is kept" not in notice.text]
    return home


def games_in(home):
    home.games.extend_to(1000)
    return [game.match.lineup.name(0) for game in home.games.listed]


def files_with(folder, word):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.name for path in paths if word.lower().encode() in path.read_bytes().lower())
