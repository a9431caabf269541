"""Starting the family's browser."""

import shlex
import sys

import pytest

from rigs.chromium import until
from voicegame.views.board.browser import open_in_browser

URL = "http://127.0.0.1:1/"
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses a shell script as the browser")


def fake_browser(folder, name):
    """Writes its address to a file, and chatters as browsers do."""
    script = folder / name
    script.write_text(f'#!/bin/sh\necho noise; echo noise >&2; echo "$1" > {shlex.quote(str(folder / "opened"))}\n')
    script.chmod(0o755)
    return script


def test_the_chosen_browser_gets_the_address_and_stays_out_of_the_narration(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("BROWSER", f"no-such-browser:{fake_browser(tmp_path, 'my browser')}")
    assert open_in_browser(URL)
    until(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text() == f"{URL}\n")
    assert capfd.readouterr() == ("", "")


def test_a_text_browser_is_not_started_over_the_game(tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", str(fake_browser(tmp_path, "lynx")))
    assert not open_in_browser(URL)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a desktop")
def test_the_desktop_is_asked_only_when_there_is_one(tmp_path, monkeypatch):
    fake_browser(tmp_path, "xdg-open")
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert not open_in_browser(URL)
    monkeypatch.setenv("DISPLAY", ":0")
    assert open_in_browser(URL)
