"""Builds the bundle for this system, in dist/."""

import os
import subprocess
import sys

from bundling import archive, places, signing
from bundling.lines import render_lines
from bundling.models import fetch_models
from installer.places import BUNDLING
from voicegame.problem import Problem


def build() -> None:
    os.environ["VOICEGAME_CACHE"] = str(places.CACHE)
    os.environ.pop("VOICEGAME_MODEL", None)
    _check_python()
    print("Step 1 of 4: fetching the models.", flush=True)
    fetch_models()
    print("Step 2 of 4: rendering the narrator's common lines.", flush=True)
    render_lines()
    print("Step 3 of 4: packing the game.", flush=True)
    with signing.mac_keychain():
        _pack()
    folder = archive.lay_out()
    print(signing.sign(folder))
    print("Step 4 of 4: compressing it.", flush=True)
    download = archive.compress(folder)
    print(f"Built {download} ({download.stat().st_size / 1e6:.0f} MB).")


def _check_python() -> None:
    try:
        import tkinter  # noqa: F401
    except ImportError:
        raise Problem(
            "The app's window needs Tk, which this Python lacks. "
            "Install it (on Debian and Ubuntu, python3-tk), and build again."
        ) from None


def _pack() -> None:
    options = ["--noconfirm", f"--workpath={BUNDLING / 'work'}", f"--distpath={places.PACKED}"]
    command = [sys.executable, "-P", "-m", "PyInstaller", *options, str(places.HERE / "voicegame.spec")]
    if subprocess.call(command, env={**os.environ, "PYI_LOG_LEVEL": "WARN"}):
        raise Problem(f"PyInstaller failed, for the reason above. To build afresh, delete {BUNDLING}.")


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit("`run.py bundle` takes no arguments. It builds the app for the system that it runs on, in dist/.")
    try:
        build()
    except Problem as problem:
        sys.exit(str(problem))
    except OSError as error:
        sys.exit(f"Can't build the bundle: {error}. It needs a folder that you can write to, with about 2 GB free.")
    except KeyboardInterrupt:
        sys.exit(130)
