import io
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.storage.homes import as_left_by, games_in, opened, play
from voicegame.problem import Problem
from voicegame.storage import backup


@pytest.fixture
def saved(home):
    as_left_by("51998e0", home)
    return backup.backup_of(opened().database)


def repacked(content, change):
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(packed := io.BytesIO(), "w") as new:
        for name, data in change({name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, data)
    return packed.getvalue()


def with_database(change):
    return lambda content: repacked(content, lambda files: files | {"family.sqlite3": change(files["family.sqlite3"])})


@pytest.mark.parametrize("folder", ["", "my backup/"])
def test_it_takes_everything_to_another_computer(saved, home, tmp_path, monkeypatch, folder):
    before = opened()
    shutil.rmtree(home)
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / "another"))
    content = repacked(saved, lambda files: {folder + name: data for name, data in files.items()})
    assert opened().restore(content) == (before.settings, before.saved)
    after = opened()
    assert (after.settings, games_in(after)) == (before.settings, games_in(before))
    assert Path(after.games.listed[1].match.theme.heroes[0].picture).is_file()


def test_a_restore_can_be_taken_back(saved, home):
    play(opened(), "Ann").restore(saved)
    assert "Ann" not in games_in(opened())
    opened().restore((home / "before-restore.zip").read_bytes())
    assert games_in(opened())[0] == "Ann"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "not a backup"),
        (lambda content: content[:-30], "not a backup"),
        (lambda content: content[:200] + bytes(50) + content[250:], "not a backup"),
        (lambda content: repacked(content, lambda _: {"holiday.jpg": b"sea"}), "not a backup"),
        (with_database(lambda data: data[:9000]), "not a backup"),
        (with_database(lambda data: data[:60] + (99).to_bytes(4) + data[64:]), "newer release"),
        (with_database(lambda data: data + bytes(2_000_000)), "at most"),
    ],
)
def test_what_is_no_good_backup_changes_nothing(saved, home, monkeypatch, spoil, cause):
    monkeypatch.setattr(backup, "MOST_BYTES", 1_000_000)
    start = play(opened(), "Ann")
    before = {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}
    with pytest.raises(Problem, match=cause):
        start.restore(spoil(saved))
    assert {path: path.is_file() and path.read_bytes() for path in home.rglob("*")} == before


def test_only_our_own_files_are_taken_from_it(saved, home):
    opened().restore(repacked(saved, lambda files: files | {"themes/../../stray.txt": b"x", "stray.txt": b"x"}))
    assert list(home.parent.rglob("stray.txt")) == []
