"""Starting the game while it is running already."""

import json
import signal
import subprocess
import sys

import psutil
import pytest

from rigs.running import only, open_game, read_log, type_game
from rigs.sound_server import wait_for
from voicegame.storage.single_copy import SingleCopy

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no Ctrl-Z")


def suspend(process):
    process.send_signal(signal.SIGSTOP)
    wait_for(lambda: psutil.Process(process.pid).status() == psutil.STATUS_STOPPED, 30)


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The addresses that a browser was asked to show."""
    visits = tmp_path / "visits"
    visits.touch()
    browser = tmp_path / "browser.py"
    browser.write_text(f"import sys; print(sys.argv[1], file=open({str(visits)!r}, 'a'))")
    monkeypatch.setenv("BROWSER", f"'{sys.executable}' '{browser}'")
    return lambda: visits.read_text().split()


def test_a_second_start_brings_up_the_running_board(tmp_path, opened):
    with open_game(tmp_path / "first.jsonl", "--players", "2", "--board") as first:
        url = only(read_log(tmp_path / "first.jsonl"), "board")[0]["url"]
        second = type_game(tmp_path, ["roll"], "--board")
        assert (second.returncode, second.events) == (0, [])
        assert url in second.stdout
        wait_for(lambda: opened() == [url, url], 30)
        assert first.poll() is None


def test_a_second_start_leaves_the_board_to_a_game_that_is_still_starting(tmp_path):
    with SingleCopy(with_board=True):
        second = type_game(tmp_path, ["roll"], "--board")
    assert "starting already" in second.stdout and not second.events


def test_a_game_without_a_board_is_named_by_its_process(tmp_path, opened):
    with open_game(tmp_path / "first.jsonl", "--players", "2"):
        process = json.loads((tmp_path / "home/running.json").read_text())["process"]
        second = type_game(tmp_path, ["roll"], "--board", "--players", "1")
    assert f"(process {process})" in second.stdout and only(second.events, "rolled")


@needs_signals
def test_after_ctrl_z_a_new_start_goes_on_with_the_saved_game(tmp_path):
    log = tmp_path / "first.jsonl"
    with open_game(log, "--players", "2", "--dice", ",".join(["hulk"] * 5)) as first:
        first.stdin.write(b"roll\nscore hulk\n")
        first.stdin.flush()
        wait_for(lambda: only(read_log(log), "scored"), 30)
        suspend(first)
        second = type_game(tmp_path, ["yes"])
        assert first.wait(30) == -signal.SIGKILL
    assert only(second.events, "resumed")[0]["tokens"] == [[1, "hulk", 5]]
    assert "Ctrl-Z" in second.stdout and "Another copy" not in second.stdout


@needs_signals
def test_a_stale_note_never_ends_another_program(home):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        try:
            suspend(bystander)
            with SingleCopy(with_board=False):
                (home / "running.json").write_text(json.dumps({"process": bystander.pid, "board_is_coming": False}))
                with SingleCopy(with_board=False) as second:
                    assert second.other and not second.ended_a_suspended_copy
            assert bystander.poll() is None
        finally:
            bystander.kill()


@pytest.mark.parametrize("note", ["", "[]", '{"process": -1, "board": "file:///notes.txt", "board_is_coming": false}'])
def test_a_damaged_note_opens_nothing(home, note):
    with SingleCopy(with_board=True):
        (home / "running.json").write_text(note)
        with SingleCopy(with_board=True) as second:
            assert second.other and second.other.board is None


def test_a_game_that_has_ended_leaves_no_note(home):
    with SingleCopy(with_board=True) as copy:
        copy.publish_board("http://127.0.0.1:1/")
    assert not (home / "running.json").exists()
