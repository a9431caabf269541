"""The icons and the files to double-click lead to run.py, whatever the checkout's folder is called."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from installer import icon
from rigs import needs

STARTERS = Path(__file__).parents[2]
not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@pytest.fixture
def started(checkout, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for starter in STARTERS.glob("Play on *"):
        shutil.copy(starter, checkout)
    (checkout / "run.py").write_text("open(__file__ + '.started', 'w')")
    return (checkout / "run.py.started").exists


@not_on_windows
def test_the_macs_icon_starts_the_game(started, tmp_path):
    subprocess.run([icon.mac_icon(tmp_path)], check=True)
    assert started()


@not_on_windows
def test_a_mac_without_python_is_shown_and_told_where_to_get_it(started, checkout, tmp_path, monkeypatch):
    for name, script in {"python3": "exit 1", "open": 'echo "opened $1"', "say": 'echo "said $1"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    printed = subprocess.run([checkout / "Play on a Mac.command"], capture_output=True, text=True).stdout
    assert "opened https://www.python.org" in printed and "said The game needs Python" in printed
    assert not started()


@pytest.mark.platform
@pytest.mark.skipif(sys.platform != "linux", reason="needs a Linux desktop's launcher")
def test_the_linux_icon_starts_the_game(started, tmp_path):
    entry = icon.linux_icon(tmp_path)
    entry.write_text(entry.read_text("utf-8").replace("Terminal=true", "Terminal=false"), "utf-8")
    subprocess.run([needs.program("gio"), "launch", entry], check=True, capture_output=True, timeout=60)
    assert started()


if sys.platform == "win32":  # CI runs it under Wine

    def test_the_windows_icon_leads_to_the_file_that_starts_the_game(started, checkout, tmp_path):
        import pythoncom
        from win32com.shell import shell

        link = pythoncom.CoCreateInstance(
            shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
        )
        link.QueryInterface(pythoncom.IID_IPersistFile).Load(str(icon.windows_icon(tmp_path)))
        assert Path(link.GetPath(shell.SLGP_RAWPATH)[0]) == checkout / "Play on Windows.bat"
