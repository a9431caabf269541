"""Which Pythons the libraries have wheels for. Run as a module, it succeeds when the running Python is one."""

from __future__ import annotations

import os
import platform
import re
import sys
import sysconfig
from typing import NamedTuple

OLDEST, NEWEST = (3, 11), (3, 13)
FOR_WINDOWS = "cpython-3.12-windows-x86_64-none"
DOWNLOAD_PAGE = "https://www.python.org/downloads/release/python-31210/"  # the last 3.12 that has installers
MACOS_11, MACOS_13_4 = (20, 0), (22, 5)  # as its kernel counts; older Pythons misreport the system's own number


class Host(NamedTuple):
    system: str  # as in sys.platform
    kernel: tuple[int, ...]
    processor: str
    version: tuple[int, ...]
    build: str  # as from sysconfig.get_platform
    is_standard: bool  # CPython, and not free-threaded


def this_host() -> Host:
    if sys.platform == "win32":
        kernel, processor = "", os.getenv("PROCESSOR_ARCHITEW6432") or os.getenv("PROCESSOR_ARCHITECTURE", "")
    else:
        kernel, processor = os.uname().release, os.uname().machine
    return Host(
        sys.platform,
        tuple(map(int, re.findall(r"\d+", kernel)[:2])),
        processor.lower(),
        sys.version_info[:2],
        sysconfig.get_platform(),
        platform.python_implementation() == "CPython" and not sysconfig.get_config_var("Py_GIL_DISABLED"),
    )


def why_no_python_suits(host: Host) -> str | None:
    if host.system == "darwin" and host.kernel < MACOS_11:
        return "The game needs macOS 11 or later. Update this Mac, or use another computer."
    if re.fullmatch(r"x86|i[3-6]86|armv[67]l", host.processor):
        return "The game needs a 64-bit system, and this one is 32-bit. Use another computer."
    return None


def why_another_python(host: Host) -> str | None:
    if not (OLDEST <= host.version <= NEWEST and host.is_standard):
        return "The game needs a standard Python 3.11 to 3.13."
    if host.system == "win32" and host.build != "win-amd64":
        return "On Windows the game needs the Python for x64, not the 32-bit one or the one for Arm."
    if host.system == "darwin" and host.kernel < MACOS_13_4 and host.version > (3, 12):
        return "Before macOS 13.4, the game needs Python 3.11 or 3.12."
    return None


def python_to_ask_for(host: Host) -> str:
    """In uv's notation. Windows 11 on Arm runs x64 programs."""
    if host.system == "win32":
        return FOR_WINDOWS
    return "cpython>=3.11,<3.13" if host.system == "darwin" else "cpython>=3.11,<3.14"


if __name__ == "__main__":
    sys.exit(why_another_python(this_host()))
