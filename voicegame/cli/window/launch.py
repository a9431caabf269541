"""Starts the game in a child process, so that the window outlives any failure and can tell of it."""

import contextlib
import os
import stat
import sys
from collections.abc import Sequence

from voicegame.cli.window.game import GameProcess
from voicegame.downloads.aloud import Announcer, somebody_is_there


def has_no_terminal(arguments: Sequence[str]) -> bool:
    """Whether a desktop started the program, and not a person at a terminal or a script."""
    if arguments[:1] == ["window"]:
        return False
    if sys.stdout is None:  # Windows gives a program with a window nowhere to print
        return True
    with contextlib.suppress(OSError):
        if stat.S_IFMT(os.fstat(0).st_mode) in (stat.S_IFIFO, stat.S_IFREG):
            return False
    has_screen = sys.platform != "linux" or os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")
    return bool(has_screen) and not arguments and not somebody_is_there()


def run_in_window(arguments: Sequence[str]) -> int:
    announcer = Announcer(audible=True)
    with contextlib.closing(GameProcess(arguments)) as game:  # first, because the greeting needn't wait for Tk
        if not _show_window(game, announcer):
            while game.status is None:
                print(game.read(), end="", flush=True)
            if game.trouble:
                announcer.say(game.trouble)
                announcer.finish()
    return game.status or 0


def _show_window(game: GameProcess, announcer: Announcer) -> bool:
    """False when there is no Tk or no screen. The game can still be played, by voice and on the board."""
    try:
        import tkinter

        from voicegame.cli.window.window import Window
    except ImportError:
        return False
    try:
        root = tkinter.Tk(className="Voicegame")
    except tkinter.TclError:
        return False
    Window(root, game, announcer.say).run()
    return True
