"""In a Mac's Documents or Desktop, a .pth file can become hidden, and Python then skips it. So does `python -S`."""

import os
import subprocess
import sys
import sysconfig

import run
from installer import environment

GAME = """
from voicegame.cli.main import main
from voicegame.downloads.model_list import listed_model
from voicegame.sound.effects import effect
effect("tick"), listed_model("voice"), main(["--text", "--players", "1"])
"""


def test_the_game_starts_with_its_sounds_and_models_though_no_pth_is_read(monkeypatch, tmp_path):
    def play():
        command = [sys.executable, "-S", "-P", "-c", GAME]
        return subprocess.run(command, input="roll\n", env=os.environ, cwd=tmp_path, capture_output=True, text=True)

    monkeypatch.setenv("PYTHONPATH", sysconfig.get_path("purelib"))
    assert "No module named 'voicegame'" in play().stderr
    monkeypatch.setattr(environment, "is_ready", lambda _: True)
    monkeypatch.setattr(run, "become", lambda *_: play())
    game = run.main(["--text"])
    assert game.returncode == 0 and "five turns" in game.stdout, game.stderr
