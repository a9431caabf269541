"""run.py's decisions, with the commands that it would run written down instead. CI runs it for real."""

import io
import os
import shutil
import sys
from types import SimpleNamespace

import pytest

import run
from installer import commands, console, environment, places, pythons, system_packages
from voicegame.downloads import aloud
from voicegame.downloads.causes import network_cause

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these system packages")
OFFLINE = commands.NetworkFailed("install", "the index", network_cause("ConnectionError"))


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def machine(checkout, monkeypatch):
    """Debian without PortAudio or a screen, for a user who is not root."""
    machine = SimpleNamespace(ran=[], failures={}, programs={"apt-get", "sudo"}, spoken=[], printed="")

    def record(_, *command, **__):
        machine.ran.append(line := " ".join(map(str, command)))
        for sign, failure in machine.failures.items():
            if sign in line:
                raise failure
        if "--clear" in command:
            venv = next(part for part in command if part in (places.VENV, places.venv_for("bundle")))
            shutil.rmtree(venv, ignore_errors=True)
            places.python_in(venv).parent.mkdir(parents=True)
            places.python_in(venv).touch()
            (checkout / "python").mkdir(exist_ok=True)
            (venv / "pyvenv.cfg").write_text(f"home = {checkout / 'python'}\n", "utf-8")

    def succeeds(*command, **_):
        try:
            record("", *command)
        except console.SetupFailed:
            return False
        return True

    def at_the_keyboard(typed):
        monkeypatch.setattr(sys, "stdin", Terminal(typed))
        monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
        monkeypatch.setattr(console, "_types_within", lambda _: bool(typed))

    machine.at_the_keyboard = at_the_keyboard
    machine.count = lambda sign: sum(sign in line for line in machine.ran)
    monkeypatch.setenv("PYTHONPATH", "")  # run.py changes it
    monkeypatch.setattr(commands, "run", record)
    monkeypatch.setattr(commands, "succeeds", succeeds)
    monkeypatch.setattr(commands, "printed_by", lambda *_: machine.printed)
    monkeypatch.setattr(run, "become", lambda *arguments, **_: machine.ran.append(" ".join(arguments)) or 0)
    monkeypatch.setattr(run, "has_desktop", lambda: False)
    monkeypatch.setattr(aloud.Announcer, "say", lambda self, text: self._speaker and machine.spoken.append(text))
    monkeypatch.setattr(system_packages.ctypes.util, "find_library", lambda _: None)
    monkeypatch.setattr(shutil, "which", lambda name: name in {*machine.programs, "espeak-ng"})
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr(sys, "stdin", io.StringIO("roll\n"))
    return machine


def test_the_second_start_only_starts_the_game(machine):
    run.main(["--text"])
    assert machine.count("--require-hashes") == 2 and machine.count("play.txt") == 1
    machine.ran.clear()
    run.main(["--text", "--players", "2"])
    assert machine.ran == ["-P -m voicegame --text --players 2"]


@pytest.mark.parametrize("file", ["pyproject.toml", "locks/play.txt"])
def test_a_changed_list_of_libraries_is_installed_in_place(machine, checkout, file):
    run.main(["--text"])
    (checkout / file).write_text("second")
    run.main(["--text"])
    assert (machine.count("play.txt"), machine.count("--clear")) == (2, 1)


@pytest.mark.parametrize("step", ["-m venv", "tools.txt", "play.txt", "--editable"])
@pytest.mark.parametrize("failure", [KeyboardInterrupt(), console.SetupFailed("Can't."), OSError(28, "No space left")])
def test_a_set_up_that_did_not_end_is_begun_afresh(machine, step, failure):
    machine.failures[step] = failure
    assert run.main(["--text"]) in (1, 130)
    assert not machine.count("-m voicegame")
    machine.failures.clear()
    assert run.main(["--text"]) == 0
    assert (machine.count("--clear"), machine.count("-m voicegame")) == (2, 1)


def test_trying_the_tests_offline_leaves_the_game_playable(machine, capsys):
    run.main(["--text"])
    machine.failures["test.txt"] = OFFLINE
    assert run.main(["test"]) == 1
    assert "internet connection" in capsys.readouterr().err
    machine.ran.clear()
    run.main(["--text"])
    assert machine.ran == ["-P -m voicegame --text"]


def test_an_environment_whose_python_was_uninstalled_is_made_again(machine, checkout):
    run.main(["--text"])
    (checkout / "python").rmdir()
    machine.failures["pythons.py"] = console.SetupFailed()
    run.main(["--text"])
    assert machine.count("--clear") == 2


def test_a_second_set_up_waits_its_turn(machine, capsys):
    with environment._only_set_up():
        assert run.main(["--text"]) == 1
    assert "another window" in capsys.readouterr().err and not machine.ran


def test_python_3_13_on_macos_12_is_replaced(machine, monkeypatch, capsys):
    monkeypatch.setattr(pythons, "this_host", lambda: pythons.Host("darwin", (21, 6), "arm64", (3, 13), "macosx", True))
    assert run.main(["--text"]) == 0
    assert machine.count("--python cpython>=3.11,<3.13") == 1
    assert "Before macOS 13.4" in capsys.readouterr().err


@pytest.mark.parametrize("unpacked", [True, False])
def test_a_python_that_uv_could_not_link_for_onedrive_is_used(machine, monkeypatch, tmp_path, capsys, unpacked):
    monkeypatch.setattr(pythons, "this_host", lambda: pythons.Host("win32", (), "amd64", (3, 14), "win-amd64", True))
    python = tmp_path / "cpython-3.12.12-windows-x86_64-none" / "python.exe"
    python.parent.mkdir()
    if unpacked:
        python.touch()
    error = "Caused by: The path cannot be traversed because it contains an untrusted mount point. (os error 448)"
    machine.failures["uv venv"], machine.printed = commands._failure("fetch", "its site", [error]), f"{tmp_path}\n"
    assert run.main(["--text"]) == (0 if unpacked else 1)
    assert machine.count(f"{python} -m venv") == unpacked
    assert (pythons.DOWNLOAD_PAGE in capsys.readouterr().err) != unpacked


def test_a_bundle_is_built_apart_from_the_games_libraries(machine, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")  # or run.py sets it for the later tests too
    assert run.main(["bundle"]) == 0
    assert (machine.count("play.txt"), machine.count("bundle.txt"), machine.ran[-1]) == (1, 1, "-P -m bundling")
    assert environment.is_ready("bundle") and not places.VENV.exists()


def test_a_blocked_library_is_not_blamed_on_the_visual_cpp_runtime(machine):
    machine.failures["import onnxruntime"] = console.SetupFailed()
    machine.printed = "DLL load failed while importing x: An Application Control policy has blocked this file."
    with pytest.raises(console.SetupFailed, match="Smart App Control"):
        system_packages._install_visual_cpp(console.Console(aloud=False))


@pytest.mark.parametrize(("arguments", "spoken"), [(["--players", "2"], True), (["--text"], False)])
def test_the_first_start_says_its_steps_unless_it_is_typed(machine, capsys, arguments, spoken):
    machine.at_the_keyboard("")
    run.main(arguments)
    assert "Step 2 of 3" in capsys.readouterr().err
    assert any("Step 2 of 3" in text for text in machine.spoken) == spoken


@pytest.mark.parametrize(("answer", "icons"), [("\n", 1), ("n\n", 0), ("", 0)])
def test_an_icon_is_offered_once(machine, checkout, monkeypatch, capsys, answer, icons):
    monkeypatch.setattr(run, "has_desktop", lambda: True)
    machine.at_the_keyboard(answer)
    run.main([])
    (checkout / "pyproject.toml").write_text("second")
    run.main([])
    assert capsys.readouterr().err.count("like an icon") == 1
    assert machine.count("installer.icon") == icons


@pytest.mark.parametrize("has_winget", [True, False])
def test_a_missing_visual_cpp_runtime_is_offered_or_named(machine, capsys, has_winget):
    places.VENV.mkdir()
    machine.programs |= {"winget"} if has_winget else set()
    machine.failures["import onnxruntime"] = console.SetupFailed()
    machine.at_the_keyboard("y\n")
    system_packages._install_visual_cpp(console.Console(aloud=False))
    assert machine.count("Microsoft.VCRedist") == has_winget
    assert "vc_redist.x64.exe" in capsys.readouterr().err
    machine.failures.clear()
    for _ in range(2):
        machine.ran.clear()
        system_packages._install_visual_cpp(console.Console(aloud=False))
    assert not machine.ran and not capsys.readouterr().err


@linux_only
@pytest.mark.parametrize(("answer", "installs"), [("\n", True), ("Yes\n", True), ("n\n", False), ("", False)])
def test_sudo_runs_only_after_a_yes(machine, capsys, answer, installs):
    machine.at_the_keyboard(answer)
    run.main([])
    assert "libportaudio2" in capsys.readouterr().err
    assert machine.count("sudo sh") == installs
    assert machine.ran[-1] == "-P -m voicegame"


@linux_only
def test_a_no_is_remembered(machine):
    machine.at_the_keyboard("no\nyes\n")
    run.main([])
    run.main([])
    assert sys.stdin.read() == "yes\n"


def test_piped_input_is_left_for_the_game(machine):
    run.main([])
    assert sys.stdin.read() == "roll\n"
    assert not machine.count("sudo sh")
