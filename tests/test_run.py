"""run.py's decisions, with the commands that it would run written down instead. CI runs it for real."""

import io
import os
import sys

import pytest

import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """On a Debian machine without PortAudio, for a user who is not root."""
    ran = []

    def succeeds(*command):
        ran.append(" ".join(map(str, command)))
        if "venv" in command:
            run.python_in(run.VENV).parent.mkdir(parents=True, exist_ok=True)
            run.python_in(run.VENV).touch()
        return True

    (tmp_path / "pyproject.toml").write_text("first")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "succeeds", succeeds)
    monkeypatch.setattr(run, "become", lambda *arguments: ran.append(" ".join(arguments)))
    monkeypatch.setattr(run.ctypes.util, "find_library", lambda _: None)
    monkeypatch.setattr(run.shutil, "which", lambda name: name in ("apt-get", "sudo"))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(sys, "stdin", io.StringIO("roll\n"))
    return ran


def test_the_second_start_only_starts_the_game(commands):
    run.main(["--text"])
    assert any("pip" in command and "install" in command for command in commands)
    commands.clear()
    run.main(["--text", "--players", "2"])
    assert commands == ["-P -m voicegame --text --players 2"]


def test_a_changed_list_of_libraries_is_installed(commands):
    run.main(["--text"])
    (run.ROOT / "pyproject.toml").write_text("second")
    run.main(["--text"])
    assert sum("--editable" in command for command in commands) == 2


def test_a_failed_installation_is_tried_again(commands, monkeypatch):
    working = run.succeeds
    monkeypatch.setattr(run, "succeeds", lambda *command: working(*command) and "install" not in command)
    for _ in range(2):
        with pytest.raises(SystemExit, match="internet"):
            run.main([])


@pytest.mark.parametrize(("answer", "installs"), [("\n", True), ("Yes\n", True), ("n\n", False), ("", False)])
def test_sudo_runs_only_after_a_yes(commands, monkeypatch, capsys, answer, installs):
    monkeypatch.setattr(sys, "stdin", Keyboard(answer))
    run.main([])
    assert "libportaudio2" in capsys.readouterr().err
    assert any(command.startswith("sudo") for command in commands) == installs
    assert commands[-1] == "-P -m voicegame"


def test_a_no_is_remembered(commands, monkeypatch):
    monkeypatch.setattr(sys, "stdin", Keyboard("no\nyes\n"))
    run.main([])
    run.main([])
    assert sys.stdin.read() == "yes\n"


def test_piped_input_is_left_for_the_game(commands):
    run.main([])
    assert sys.stdin.read() == "roll\n"
    assert not any("sudo" in command for command in commands)
