"""The icons and the files to double-click lead to run.py, whatever the checkout's folder is called."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from installer import icon
from installer.pythons import DOWNLOAD_PAGE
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
@pytest.mark.parametrize("has_developer_tools", [False, True])
def test_apples_python_is_tried_only_where_it_opens_no_dialog(started, checkout, tmp_path, has_developer_tools):
    needs.program("/usr/bin/python3")
    programs = {"open": 'echo "opened $1"', "say": 'echo "said $1"', "python3.12": "exit 1", "python3.13": "exit 1"}
    for name, script in {**programs, "xcode-select": f"exit {0 if has_developer_tools else 2}"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    new_mac = {"PATH": f"{tmp_path}:/usr/bin:/bin"}
    printed = subprocess.run([checkout / "Play on a Mac.command"], env=new_mac, capture_output=True, text=True).stdout
    assert started() == has_developer_tools
    assert (f"opened {DOWNLOAD_PAGE}\nsaid The game needs Python 3.12" in printed) != has_developer_tools


def test_windows_is_sent_to_a_python_that_suits():
    assert DOWNLOAD_PAGE in (STARTERS / "Play on Windows.bat").read_text()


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
