"""Where a bundle's program begins: as the game, or as one of the game's child processes."""

import os
import runpy
import sys
from pathlib import Path

from voicegame.processes.starting import RUN_MODULE
from voicegame.shipped import PACKAGE


def keep_our_libraries_from_other_programs() -> None:
    """A browser can crash on them. Our own child processes find them again."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = before


def find_our_libraries_first() -> None:
    """sounddevice asks ctypes for PortAudio, and on Linux ctypes knows only what is installed."""
    import ctypes.util

    installed = ctypes.util.find_library

    def find_library(name: str) -> str | None:
        ours: Path | None = next(PACKAGE.parent.glob(f"lib{name}.so*"), None)
        return str(ours) if ours else installed(name)

    ctypes.util.find_library = find_library


def start() -> int:
    keep_our_libraries_from_other_programs()
    if sys.platform == "linux":
        find_our_libraries_first()
    if sys.argv[1:2] == [RUN_MODULE] and sys.argv[2:]:
        del sys.argv[:2]
        runpy.run_module(sys.argv[0], run_name="__main__")
        return 0
    from voicegame.cli.main import main
    from voicegame.cli.window.launch import has_no_terminal

    arguments = sys.argv[1:]
    return main(["window", *arguments] if has_no_terminal(arguments) else arguments)


if __name__ == "__main__":
    sys.exit(start())
