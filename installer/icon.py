"""Puts the game on the desktop and in the menu. It is run in .venv, whose libraries know where those are."""

from __future__ import annotations

import re
import shlex
import sys
from pathlib import Path

import platformdirs

from installer import places

NAME = "Voicegame"
SUMMARY = "A dice game that children play by voice"


def make_icons() -> list[Path]:
    desktop, menu = platformdirs.user_desktop_path(), platformdirs.user_applications_path()
    if sys.platform == "darwin":  # Launchpad lists only signed applications
        return [mac_icon(desktop)]
    menu.mkdir(parents=True, exist_ok=True)
    make = windows_icon if sys.platform == "win32" else linux_icon
    return [make(folder) for folder in (desktop, menu) if folder.is_dir()]


def windows_icon(folder: Path) -> Path:
    import pythoncom
    from win32com.shell import shell

    path = folder / f"{NAME}.lnk"
    link = pythoncom.CoCreateInstance(shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink)
    link.SetPath(str(places.ROOT / "Play on Windows.bat"))
    link.SetWorkingDirectory(str(places.ROOT))
    link.SetIconLocation(str(places.ROOT / "installer" / "icon.ico"), 0)
    link.SetDescription(SUMMARY)
    link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(path), 0)
    return path


def mac_icon(folder: Path) -> Path:
    starter = shlex.quote(str(places.ROOT / "Play on a Mac.command"))
    return _runnable(folder / f"{NAME}.command", f"#!/bin/sh\nexec sh {starter}\n")


def linux_icon(folder: Path) -> Path:
    argument = re.sub(r'["`$\\]', r"\\\g<0>", str(places.ROOT / "run.py")).replace("%", "%%")
    fields = {
        "Type": "Application",
        "Name": NAME,
        "Comment": SUMMARY,
        "Exec": f'python3 "{argument}"',
        "Icon": str(places.ROOT / "voicegame/views/board/page/art/icon.svg"),
        "Terminal": "true",
        "Categories": "Game;KidsGame;",
    }
    lines = "".join(f"{key}={value}\n" for key, value in fields.items()).replace("\\", "\\\\")
    return _runnable(folder / "voicegame.desktop", f"[Desktop Entry]\n{lines}")


def _runnable(path: Path, text: str) -> Path:
    path.write_text(text, "utf-8")
    path.chmod(0o755)
    return path


if __name__ == "__main__":
    for icon in make_icons():
        print(icon)
