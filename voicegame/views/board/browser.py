"""Opens the page. Python's `webbrowser` may wait for the browser, print, or start Lynx over the game."""

import os
import shlex
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

TEXT_BROWSERS = {"www-browser", "lynx", "w3m", "links", "links2", "elinks", "browsh"}
DESKTOP_OPENERS = ("xdg-open", "x-www-browser", "firefox", "chromium", "chromium-browser", "google-chrome")


def open_in_browser(url: str) -> bool:
    """Whether a browser was started. It is not waited for."""
    for command in _commands(url):
        if Path(command[0]).stem in TEXT_BROWSERS or not shutil.which(command[0]):
            continue
        with suppress(OSError):
            # In a session of its own it has no terminal, and Ctrl-C doesn't close the family's other tabs.
            quiet = subprocess.DEVNULL
            browser = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
            threading.Thread(target=browser.wait, name="browser", daemon=True).start()
            return True
    return False


def _commands(url: str) -> list[list[str]]:
    if chosen := os.environ.get("BROWSER"):
        return [command for entry in chosen.split(os.pathsep) if (command := _chosen_command(entry, url))]
    openers = {"win32": [["rundll32", "url.dll,FileProtocolHandler"]], "darwin": [["open"]]}.get(sys.platform)
    if openers is None:
        has_screen = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        openers = [[name] for name in ("wslview", *(DESKTOP_OPENERS if has_screen else ()))]
    return [[*opener, url] for opener in openers]


def _chosen_command(entry: str, url: str) -> list[str]:
    try:
        words = [entry] if shutil.which(entry) else shlex.split(entry)
    except ValueError:
        return []
    return [word.replace("%s", url) for word in words] if "%s" in entry or not words else [*words, url]
