#!/usr/bin/python3
"""Sets the game up in .venv beside this file, once, and runs it.

python3 run.py [ARGUMENTS]        play; the arguments go to `voicegame`
python3 run.py test [ARGUMENTS]   run the tests; the arguments go to pytest
python3 run.py icon               put the game on the desktop and in the menu
python3 run.py bundle             build the app that needs no Python, in dist/

It starts on any Python from 3.8 on, so that it can fetch one that suits. Its first line doesn't use `env`,
which older `py` launchers follow to the Microsoft Store.
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys

from installer import commands, environment, places, pythons, system_packages
from installer.console import Console, SetupFailed
from installer.places import python_in
from voicegame.native import BLOCKED, is_blocked

WITHOUT_SOUND = {"--text", "--help", "-h", "--version", "icon", "bundle"}
ICON_QUESTION_SECONDS = 20  # the set-up doesn't wait for somebody who has walked away
ON_SEVERAL_CORES = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")  # a file's tests share its fixtures


def become(*arguments: str, lock: str = "play") -> int:
    python = str(python_in(places.venv_for(lock)))
    if os.name != "nt":
        os.execv(python, [python, *arguments])
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec; the game gets Ctrl-C too, and ends itself
    return subprocess.call([python, *arguments])


def has_desktop() -> bool:
    return sys.platform != "linux" or bool(os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY"))


def make_icon(console: Console) -> None:
    commands.run("make the icon", python_in(places.VENV), "-m", "installer.icon")
    console.announce("The game now has an icon, named Voicegame.")


def set_up(lock: str, offer_icon: bool, console: Console) -> None:
    refusal = pythons.why_no_python_suits(pythons.this_host())
    if refusal:
        raise SetupFailed(refusal)
    console.announce("Getting the game ready. This needs the internet, and takes a few minutes the first time.")
    wants_icon = offer_icon and console.agrees("Would you like an icon for it on the desktop?", ICON_QUESTION_SECONDS)
    environment.set_up(lock, console)
    try:
        if wants_icon:
            make_icon(console)
    except SetupFailed as failure:  # the game doesn't need it
        console.show(str(failure))


def bundle(arguments: list[str], console: Console) -> int:
    if not environment.is_ready("bundle"):
        set_up("bundle", False, console)
    system_packages.install_for_bundle(console)
    os.environ.setdefault("PYTHONIOENCODING", ":replace")  # a path that can't be printed must not end the build
    return become("-P", "-m", "bundling", *arguments, lock="bundle")


def start(arguments: list[str], console: Console) -> int:
    # Not left to the editable install: in a Mac's Documents or Desktop its .pth gets hidden, and Python skips it.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(places.ROOT), os.getenv("PYTHONPATH")]))
    if arguments[:1] == ["bundle"]:
        return bundle(arguments[1:], console)
    testing = arguments[:1] == ["test"]
    lock = "test" if testing else "play"
    if not environment.is_ready(lock):
        first_game = not arguments and not (places.VENV / "ready-to-play").exists()
        set_up(lock, first_game and has_desktop(), console)
    if testing or not WITHOUT_SOUND & set(arguments):
        system_packages.install_for_sound(console)
    if arguments == ["icon"]:
        make_icon(console)
        return 0
    console.finish()
    if not testing:
        return become("-P", "-m", "voicegame", *arguments)
    system_packages.install_for_tests(console)
    os.chdir(places.ROOT)
    os.environ["PATH"] = f"{python_in(places.VENV).parent}{os.pathsep}{os.environ.get('PATH', '')}"
    if not commands.succeeds(python_in(places.VENV), "-P", "-m", "voicegame", "setup"):
        console.show("The tests that need a missing model will be skipped.")
    return become("-m", "pytest", *ON_SEVERAL_CORES, *arguments[1:])


def main(arguments: list[str]) -> int:
    console = Console(aloud=not {"test", *WITHOUT_SOUND} & set(arguments))
    try:
        return start(arguments, console)
    except KeyboardInterrupt:
        console.show("Stopped. The next start finishes the set-up.")
        return 130
    except SetupFailed as failure:
        console.announce(str(failure))
    except OSError as error:
        console.announce(
            BLOCKED
            if is_blocked(str(error))
            else f"Can't set the game up in {places.ROOT}: {error.strerror or error}. "
            "It needs a folder that you can write to, with about 1 GB free."
        )
    console.finish()
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
