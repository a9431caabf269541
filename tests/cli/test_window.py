"""The window that stands in for the terminal, and the game behind it."""

import os
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from rigs.desktop import Desktop
from rigs.running import VOICEGAME, is_running
from rigs.sound_server import wait_for
from rigs.webdrivers import screen
from voicegame.cli.window.game import GameProcess
from voicegame.cli.window.launch import has_no_terminal


def read_until(game, condition):
    printed = []
    wait_for(lambda: printed.append(game.read()) or condition("".join(printed)), 120)


def test_what_the_game_prints_arrives_and_closing_ends_it_in_good_order(home, monkeypatch):
    monkeypatch.setattr("voicegame.cli.window.game.ENDING_SECONDS", 120)
    monkeypatch.setenv("BROWSER", "none-at-all")
    game = GameProcess(["--players", "1", "--voice", "system", "--model", str(home)])
    with closing(game):
        read_until(game, lambda printed: "http://127.0.0.1:" in printed and "heroes" in printed)
        assert (home / "running.json").exists()
    assert (game.status, game.trouble) == (0, "") and not (home / "running.json").exists()


def test_a_problem_is_kept_for_the_window():
    with closing(GameProcess(["--players", "9"])) as game:
        read_until(game, lambda _: game.status is not None)
    assert game.status == 2 and "--players" in game.trouble and not game.trouble.startswith("voicegame")


def test_a_game_that_cannot_be_started_is_told_of(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with closing(GameProcess([])) as game:
        assert game.status == 1 and "can't start" in game.trouble


def test_a_game_that_dies_without_a_word_is_told_of():
    before = psutil.Process().children()
    with closing(GameProcess(["--text"])) as game:
        (child,) = (each for each in psutil.Process().children() if each not in before)
        child.kill()
        read_until(game, lambda _: game.status is not None)
    assert game.status == 1 and "Start it again" in game.trouble


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a screen be missing")
def test_without_a_screen_a_problem_is_printed_and_spoken(tmp_path):
    speaker = tmp_path / "spd-say"
    speaker.write_text(f"#!/bin/sh\n/bin/cat >'{tmp_path}/spoken'\n")
    speaker.chmod(0o755)
    bare = {**os.environ, "DISPLAY": "", "PATH": str(tmp_path)}
    done = subprocess.run([*VOICEGAME, "window", "--players", "9"], env=bare, capture_output=True, text=True)
    assert done.returncode == 2 and "--players" in done.stdout and "--players" in (tmp_path / "spoken").read_text()


def test_a_script_gets_no_window_but_a_windows_shortcut_does(monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    assert not has_no_terminal(["demo"])
    monkeypatch.setattr(sys, "stdout", None)
    assert has_no_terminal(["demo"]) and not has_no_terminal(["window"])


@pytest.mark.platform
def test_a_problem_stays_in_the_window_until_it_is_closed(tmp_path):
    with screen() as environment:
        desktop = Desktop({**environment, "PATH": ""}, tmp_path)
        with desktop.start(*VOICEGAME, "window", "--players", "9") as window:
            wait_for(lambda: "--players" in desktop.title(), 120)
            desktop.press_close()
            assert window.wait(60) == 2


@pytest.mark.platform
def test_the_game_does_not_listen_on_when_its_window_is_killed(tmp_path):
    with screen() as environment:
        desktop = Desktop(environment, tmp_path)
        with desktop.start(*VOICEGAME, "window", "--voice", "system", "--model", str(tmp_path)) as window:
            wait_for(desktop.visits, 120)
            (game,) = psutil.Process(window.pid).children()
            window.kill()
            wait_for(lambda: not is_running(game.pid), 60)
