import io
import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest

from rigs.running import type_game
from tests.storage.homes import files_with, opened
from voicegame.commands.examples import Example
from voicegame.family.changes import change_player
from voicegame.family.learned import Learned
from voicegame.family.player import Player
from voicegame.storage.backup import backup_of

EXAMPLES = (Example("keep hulk", b"HER-NUMBERS" * 900), Example("roll", b"HER-NUMBERS" * 300, sure=False))


def taught(keeps_voice):
    home = opened()
    roster = home.settings.roster.with_player(Player("Maya", keeps_voice=keeps_voice, learned=Learned(EXAMPLES, 3)))
    home.settings = replace(home.settings, roster=roster)
    home.keep(home.settings, None)
    return home


def stored(name="Maya"):
    return opened().settings.roster.player(name).learned


def test_by_default_nothing_reaches_a_file(home):
    taught(keeps_voice=False)
    assert files_with(home, "Maya") and files_with(home, "HER-NUMBERS") == [] and stored() == Learned()


def test_a_kept_voice_comes_back_and_follows_a_new_name():
    home = taught(keeps_voice=True)
    assert stored() == Learned(EXAMPLES)
    home.rename_player("Maya", "May")
    home.keep(change_player(home.settings, "Maya", replace(home.settings.roster.player("Maya"), name="May")), None)
    assert stored("May") == Learned(EXAMPLES)


def test_a_backup_leaves_voices_out():
    home = taught(keeps_voice=True)
    backup = backup_of(home.database)
    assert b"HER-NUMBERS" not in zipfile.ZipFile(io.BytesIO(backup)).read("family.sqlite3")
    assert home.restore(backup)[0].roster.find("Maya").learned == Learned()


def test_a_damaged_example_is_left_out(home):
    taught(keeps_voice=True)
    with closing(sqlite3.connect(home / "family.sqlite3")) as db, db:
        db.execute("UPDATE examples SET imprint = 7 WHERE words = 'roll'")
    assert stored() == Learned(EXAMPLES[:1])


@pytest.mark.parametrize("wish", ["forget this voice", "delete player Maya"])
def test_a_voice_goes_from_every_file(tmp_path, home, wish):
    start = taught(keeps_voice=True)
    start.restore(backup_of(start.database))
    taught(keeps_voice=True)
    shutil.copy(home / "family.sqlite3", home / "family-damaged.sqlite3")
    assert len(files_with(home, "HER-NUMBERS")) == 4
    assert "I've forgotten" in type_game(tmp_path, [wish, "yes"], "--players", "1", "--names", "Maya").stdout
    assert files_with(home, "HER-NUMBERS") == [] and not opened().settings.roster.player("Maya").keeps_voice
