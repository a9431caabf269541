"""How one of the game's modules is run as a program. A bundle has no Python to start, so it starts itself."""

import sys

from voicegame.shipped import IN_BUNDLE

RUN_MODULE = "--run-module"  # the bundle's entry point looks for it


def module_command(module: str, *arguments: str) -> list[str]:
    return [sys.executable, *([RUN_MODULE] if IN_BUNDLE else ["-P", "-m"]), module, *arguments]
