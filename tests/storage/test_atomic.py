import errno
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from voicegame.storage.atomic import set_aside, write_atomically

KILLED_WHILE_WRITING = """
import os, pathlib, sys
from voicegame.storage.atomic import write_atomically
os.fsync = lambda descriptor: os._exit(9)
write_atomically(pathlib.Path(sys.argv[1]), "new")
"""


def test_writing_makes_the_folder_and_leaves_only_the_file(home):
    for text in ("old", "Zoë"):
        write_atomically(home / "deep" / "game.json", text)
    assert {path.name: path.read_text("utf-8") for path in (home / "deep").iterdir()} == {"game.json": "Zoë"}


def test_a_full_disk_leaves_the_old_text_and_no_draft(home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_atomically(home / "game.json", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(home / "game.json", "new")
    assert [path.read_text() for path in home.iterdir()] == ["old"]


def test_kills_leave_the_old_text_and_their_drafts_do_not_pile_up(tmp_path):
    (path := tmp_path / "game[1].json").write_text("old")
    for _ in range(3):
        assert subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, path]).returncode == 9
        assert (path.read_text(), len(list(tmp_path.iterdir()))) == ("old", 2)
    write_atomically(path, "new")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="Windows can't remove a file that is open")
def test_a_draft_swept_away_by_another_copy_is_written_again(tmp_path, monkeypatch):
    sweeps = [lambda: next(tmp_path.glob(".*")).unlink()]
    monkeypatch.setattr(os, "fsync", lambda descriptor: sweeps and sweeps.pop()())
    write_atomically(tmp_path / "game.json", "new")
    assert ((tmp_path / "game.json").read_text(), sweeps) == ("new", [])


@pytest.mark.skipif(os.name == "nt", reason="Windows lets few users make links")
def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_atomically(tmp_path / "link", "new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_text() == "new"


def test_setting_aside_never_takes_a_name_that_is_in_use(tmp_path):
    for text in ("first", "second"):
        (tmp_path / "game.json").write_text(text)
        assert set_aside(tmp_path / "game.json", "damaged").read_text() == text
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game-damaged-2.json", "game-damaged.json"]


def hold(monkeypatch, method, times):
    """As Windows answers while another program has the file open."""
    real, refusals = getattr(Path, method), [PermissionError(errno.EACCES, "Access is denied")] * times

    def held(path, target):
        if refusals:
            refusals[0].winerror = 32
            raise refusals.pop()
        return real(path, target)

    monkeypatch.setattr(Path, method, held)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)


def test_a_rename_waits_for_a_virus_scanner(tmp_path, monkeypatch):
    hold(monkeypatch, "replace", 3)
    hold(monkeypatch, "rename", 3)
    write_atomically(tmp_path / "game.json", "new")
    assert set_aside(tmp_path / "game.json", "unfinished").read_text() == "new"


def test_a_file_that_is_never_let_go_keeps_its_old_text(tmp_path, monkeypatch):
    write_atomically(tmp_path / "game.json", "old")
    hold(monkeypatch, "replace", 1000)
    with pytest.raises(PermissionError):
        write_atomically(tmp_path / "game.json", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_file_that_is_really_open_for_a_moment_is_replaced(tmp_path):
    """Only Windows refuses at first."""
    write_atomically(tmp_path / "game.json", "old")
    with (tmp_path / "game.json").open() as scanned:
        scanner = threading.Timer(0.1, scanned.close)
        scanner.start()
        write_atomically(tmp_path / "game.json", "new")
        scanner.join()
    assert (tmp_path / "game.json").read_text() == "new"
