import contextlib
import random
import shutil
import sqlite3
import sys
from dataclasses import replace

import pytest

from tests.storage.homes import as_left_by, files_with, games_in, opened, play, unfinished
from voicegame.family.changes import add_player, delete_player
from voicegame.family.player import Player
from voicegame.storage import schema

GAMES = ["Maya", "Red", "Sam", "Maya"]


@pytest.fixture
def database(home):
    as_left_by("51998e0", home)
    return opened().database.path


def sql(path):
    return contextlib.closing(sqlite3.connect(path, isolation_level=None))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: b"a shopping list" * 100,
        lambda content: content[:4096] + bytes(len(content) - 4096),
        lambda content: content.replace(b'"seed": 4', b'"seed": 5'),
        lambda content: content.replace(b'"standings"', b'"standingz"'),
    ],
    ids=["empty", "cut short", "text", "zeros", "one digit of a game", "the records"],
)
@pytest.mark.parametrize("while_running", [False, True])
def test_a_damaged_database_is_kept_and_named_and_the_copy_has_everything(database, spoil, while_running):
    before = opened()
    database.write_bytes(spoiled := spoil(database.read_bytes()))
    if while_running:
        before.catch_up(before.settings)
    after = opened()
    [notice] = before.notices + after.notices
    assert "family-damaged.sqlite3" in notice.text and "last good copy" in notice.text
    assert database.with_stem("family-damaged").read_bytes() == spoiled
    assert (games_in(after), after.settings, after.saved) == (GAMES, before.settings, before.saved)


def test_damage_anywhere_never_stops_the_game_or_its_saving(database, home, tmp_path, runs):
    shutil.copytree(home, tmp_path / "whole")
    chance, content = random.Random(1), database.read_bytes()
    used = [place for place, byte in enumerate(content) if byte and (place < 4096 or place % 4096 < 24)]
    for _ in range(runs(25, 300)):
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "whole", home)
        place, size = chance.choice(used), chance.choice([1, 1, 8, 500])
        database.write_bytes(content[:place] + chance.randbytes(size) + content[place + size :])
        if "newer release" not in play(opened(), "Ann").unsaved:
            assert sorted(games_in(opened())) == sorted(["Ann", *GAMES]), (place, size)


def test_with_the_copy_damaged_too_both_are_kept_and_the_game_starts_afresh(database, home):
    for path in home.glob("*.sqlite3"):
        path.write_bytes(b"junk")
    [notice] = play(opened(), "Ann").notices
    assert "restore" in notice.text and games_in(opened()) == ["Ann"]
    assert [path.read_bytes() for path in home.glob("*-damaged.sqlite3")] == [b"junk"] * 2


def test_a_copy_that_is_damaged_or_behind_is_made_again(database, home):
    [copy] = home.glob("last-good-*")
    for name, content in (("Ann", copy.read_bytes()), ("Ben", b"junk")):
        play(opened(), name)
        copy.write_bytes(content)
        play(opened(), name)
        database.unlink()
        assert games_in(opened())[:2] == [name, name]


def test_a_newer_database_is_left_alone_and_the_copy_is_played_from(database):
    with sql(database) as db:
        db.execute("PRAGMA user_version = 99")
    content = database.read_bytes()
    start = play(opened(), "Ann")
    [notice] = start.notices
    assert "family.sqlite3 is from a newer release" in notice.text and "newer release" in start.unsaved
    assert (games_in(start), database.read_bytes()) == (["Ann", *GAMES], content)


@pytest.mark.parametrize("with_copy", [True, False])
def test_a_database_that_another_program_holds_for_a_while_loses_nothing(database, home, monkeypatch, with_copy):
    monkeypatch.setattr("voicegame.storage.database.BUSY_SECONDS", 0)
    if not with_copy:
        next(home.glob("last-good-*")).unlink()
    with sql(database) as other:
        other.execute("BEGIN EXCLUSIVE")
        start = play(opened(), "Ann")
        assert "locked" in start.unsaved and (start.saved is not None) == with_copy
    start.keep(start.catch_up(start.settings), None)
    assert (start.unsaved, games_in(opened()), list(home.glob("*damaged*"))) == ("", ["Ann", *GAMES], [])
    assert opened().settings.roster.player("Maya").wins == 1


def test_a_database_that_is_put_back_while_the_game_runs_is_built_on(database):
    backup, running = database.read_bytes(), opened()
    settings = delete_player(running.settings, "Sam")
    running.delete_player("Sam", settings)
    database.write_bytes(backup)
    settings = running.catch_up(settings)
    running.keep(settings, unfinished("Ann"))
    assert settings.roster.find("Sam") and games_in(opened()) == ["Ann", *GAMES]


def test_a_new_step_reaches_an_existing_home_and_its_rows_follow_their_player(database, home, monkeypatch):
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, "CREATE TABLE pets (player TEXT, pet TEXT)"])
    start = opened()
    start.also(lambda db: db.execute("INSERT INTO pets VALUES ('sam', 'Goldfish')"))
    start.rename_player("Sam", "Kit")
    start.keep(settings := add_player(start.settings, Player("Kit")), None)
    assert start.database.read(lambda db: db.execute("SELECT * FROM pets").fetchall()) == [("kit", "Goldfish")]
    start.delete_player("Kit", delete_player(settings, "Kit"))
    assert (files_with(home, "Goldfish"), len(games_in(opened()))) == ([], 4)


def test_a_commit_is_whole_or_not_at_all(database):
    def full(_):
        raise OSError(28, "No space left on device")

    start = opened()
    start.also(lambda db: db.execute("DELETE FROM games"))
    start.also(full)
    start.keep(replace(start.settings, speed=1), None)
    assert "No space" in start.unsaved and games_in(opened()) == GAMES


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps the whole folder to its owner")
def test_no_other_account_can_read_it(database, home):
    assert {path.stat().st_mode & 0o777 for path in home.glob("*.sqlite3")} == {0o600}
