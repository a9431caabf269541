"""A game in a real terminal, whose user presses the keys that terminals take for themselves."""

import os
import select
import signal
import subprocess

import pytest

from rigs.running import VOICEGAME, only, read_log
from rigs.sound_server import wait_for

pty = pytest.importorskip("pty", reason="Windows has no terminals of this kind")
CTRL_D, CTRL_Q, CTRL_S = b"\x04", b"\x11", b"\x13"


class Window:
    def __init__(self, log, *options, **environment):
        self._log, self._shown = log, ""
        self._keys, inside = pty.openpty()
        command = [*VOICEGAME, "play", "--players", "1", "--no-board", "--log", log, *options]
        self.game = subprocess.Popen(command, stdin=inside, stdout=inside, stderr=inside, env=os.environ | environment)
        os.close(inside)

    def __enter__(self):
        wait_for(lambda: self.events("waiting"), 60)
        return self

    def __exit__(self, *_):
        self.game.kill()
        self.game.wait()
        os.close(self._keys)

    def press(self, keys):
        os.write(self._keys, keys)

    def events(self, kind):
        return only(read_log(self._log), kind)

    def shown(self):
        while select.select([self._keys], [], [], 0)[0]:
            self._shown += os.read(self._keys, 4096).decode()
        return self._shown


def test_ctrl_s_holds_up_only_the_printing(tmp_path):
    with Window(tmp_path / "log", "--text") as window:
        window.press(CTRL_S + b"roll\nscores\nturn\n")
        wait_for(lambda: len(window.events("waiting")) == 4)
        last = window.events("said")[-1]["text"]
        window.press(CTRL_Q)
        assert wait_for(lambda: window.shown().endswith(f"{last}\r\n"))


def test_a_game_whose_terminal_is_stopped_still_ends_cleanly(tmp_path):
    with Window(tmp_path / "log", "--text") as window:
        window.press(CTRL_S + b"roll\n")
        wait_for(lambda: len(window.events("waiting")) == 2)
        window.game.terminate()
        assert window.game.wait(20) == 128 + signal.SIGTERM


def test_typing_goes_on_after_ctrl_d(tmp_path):
    (tmp_path / "no-devices").touch()
    silent = {"ALSA_CONFIG_PATH": str(tmp_path / "no-devices")}
    with Window(tmp_path / "log", "--voice", "system", "--model", tmp_path, **silent) as window:
        window.press(CTRL_D + CTRL_D + b"roll\n")
        wait_for(lambda: window.events("rolled"))
        assert wait_for(lambda: window.shown().count("You can go on typing") == 1)


def test_ctrl_d_ends_a_typed_game(tmp_path):
    with Window(tmp_path / "log", "--text") as window:
        window.press(CTRL_D)
        assert window.game.wait(20) == 0
