"""Runs the set-up's commands. What they print goes to the log, and a failure is put in plain words."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Callable

from installer import places
from installer.console import SetupFailed
from voicegame.downloads.causes import Cause, network_cause
from voicegame.native import BLOCKED, is_blocked

OTHER_CAUSES = {
    r"No space left|not enough space|quota exceeded": "the disk is full. Make room for about 1 GB.",
    r"Long Path|WinError 206": "this folder's path is too long. Move it to a shorter one, such as C:\\voicegame.",
    r"WinError (5|32)\b": "a file is in use. Close every copy of the game, and let the virus scanner finish.",
    r"Permission denied|Read-only file system": "this folder can't be written. Move it to your own documents.",
    r"\(from versions: none\)": (
        "the package index offers nothing for this computer. "
        "If this network has a log-in page or a filter, log in or use another; else see docs/families/install.md."
    ),
    r"No matching distribution": "a library has no build for this computer. See docs/families/install.md.",
}


class NetworkFailed(SetupFailed):
    def __init__(self, goal: str, source: str, cause: Cause) -> None:
        super().__init__(f"Can't {goal}: {source} {cause.what}. {cause.remedy}")
        self.cause = cause


class LinkRefused(SetupFailed):
    """With OneDrive's Files On-Demand, Windows won't follow the links that uv makes."""


def printed_by(*command: str | Path) -> str:
    done = subprocess.run(
        list(map(str, command)),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, "PYTHONUTF8": "1"},
        check=False,
    )
    return done.stdout.decode("utf-8", "replace")


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return not subprocess.call(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except OSError:
        return False


def run(
    goal: str, *command: str | Path, source: str = "the package index", on_line: Callable[[str], None] | None = None
) -> None:
    """`goal` ends the sentence "Can't ..."."""
    printed = []
    with places.LOG.open("a", encoding="utf-8") as log, subprocess.Popen(
        list(map(str, command)),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        cwd=places.ROOT,
        # Without UTF-8, pip fails on Windows when it prints a path with a letter such as Ł.
        env={**os.environ, "COLUMNS": "1000", "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"},
    ) as process:
        try:
            print("$", *command, file=log)
            for line in process.stdout or ():
                log.write(line)
                printed.append(line)
                if on_line:
                    on_line(line)
        except BaseException:
            process.kill()
            raise
    if process.returncode:
        raise _failure(goal, source, printed)


def _failure(goal: str, source: str, printed: list[str]) -> SetupFailed:
    # A connection that was mended before the last good step is not the cause.
    steps = [number for number, line in enumerate(printed) if line.startswith(("Collecting", "Installing"))]
    ending = "".join(printed[max(steps, default=0) :])
    if "os error 448" in ending:
        return LinkRefused(f"Can't {goal}: OneDrive is in the way.")
    if is_blocked(ending):
        return SetupFailed(BLOCKED)
    cause = network_cause(ending)
    if cause:
        return NetworkFailed(goal, source, cause)
    for sign, explanation in OTHER_CAUSES.items():
        if re.search(sign, ending):
            return SetupFailed(f"Can't {goal}: {explanation}")
    return SetupFailed(f"Can't {goal}. The reason is at the end of {places.LOG}.")
