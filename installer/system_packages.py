"""What only an administrator can install. Nothing is installed with those rights before a "yes"."""

from __future__ import annotations

import ctypes.util
import os
import shlex
import shutil
import sys
from pathlib import Path

from installer import commands, places
from installer.console import Console, SetupFailed
from installer.places import python_in
from voicegame.downloads.aloud import somebody_is_there
from voicegame.native import BLOCKED, is_blocked

BROWSERS = ("chromium", "chromium-browser")
VISUAL_CPP = "Microsoft's Visual C++ runtime"
VISUAL_CPP_ADDRESS = "https://aka.ms/vs/17/release/vc_redist.x64.exe"

# None of these removes a package to make room: PulseAudio must not displace a desktop's PipeWire.
INSTALLERS = {
    "apt-get": "apt-get install -y -qq --no-remove --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}
PACKAGES = {  # in the order of INSTALLERS
    "PortAudio": ("libportaudio2", "portaudio", "portaudio"),
    "PulseAudio": (
        "pulseaudio pulseaudio-utils libasound2-plugins",
        "pulseaudio pulseaudio-utils alsa-plugins-pulseaudio",
        "pulseaudio alsa-plugins",
    ),
    "strace": ("strace", "strace", "strace"),
    "libatomic": ("libatomic1", "libatomic", "gcc-libs"),
    "Chromium": ("chromium", "chromium", "chromium"),
    "Python's venv module": (f"python3.{sys.version_info[1]}-venv", "python3-pip", "python-pip"),
}


def install_for_sound(console: Console) -> None:
    if sys.platform == "win32":
        _install_visual_cpp(console)
    elif sys.platform == "linux":
        _offer_missing({"PortAudio": bool(ctypes.util.find_library("portaudio"))}, console)


def install_for_bundle(console: Console) -> None:
    if sys.platform == "linux" and not ctypes.util.find_library("portaudio"):
        install_from_system("PortAudio", console)


def install_for_tests(console: Console) -> None:
    if sys.platform == "linux":
        places_of_plugin = ("lib*/alsa-lib/*pcm_pulse.so", "lib/*/alsa-lib/*pcm_pulse.so")
        plugin = any(any(Path("/usr").glob(pattern)) for pattern in places_of_plugin)
        present = {
            "PulseAudio": plugin and all(map(shutil.which, ("pulseaudio", "pactl"))),
            "strace": bool(shutil.which("strace")),
            "libatomic": bool(ctypes.util.find_library("atomic")),  # Playwright's driver needs it
        }
        _offer_missing(present, console)
    _install_browser(console)


def install_from_system(what: str, console: Console) -> bool:
    for (manager, command), packages in zip(INSTALLERS.items(), PACKAGES[what]):
        if shutil.which(manager):
            refresh = "apt-get update -qq; " if manager == "apt-get" else ""
            return _as_administrator(f"{refresh}{command} {packages}", what, console)
    console.show(f"Install {what} with this system's package manager.")
    return False


def _as_administrator(script: str, what: str, console: Console) -> bool:
    if sys.platform != "win32" and os.geteuid() == 0:
        console.show(f"Installing {what}: {script}")
        return commands.succeeds("env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", script)
    console.show(f"Installing {what} takes an administrator's rights: sudo sh -c {shlex.quote(script)}")
    agreed = shutil.which("sudo") and console.agrees(f"Install {what} now?")
    return bool(agreed) and commands.succeeds("sudo", "sh", "-c", script)


def _offer_missing(present: dict[str, bool], console: Console) -> None:
    """The game and the tests go on without them, so a "no" is remembered and the next start doesn't wait."""
    for what in (what for what, found in present.items() if not found):
        declined = places.VENV / f"without-{what}"
        if declined.exists():
            console.show(f"Going on without {what}. To be asked again, delete {declined}")
        elif not install_from_system(what, console):
            console.show(f"Going on without {what}.")
            if somebody_is_there():
                declined.touch()


def _install_visual_cpp(console: Console) -> None:
    """The import itself is tried, because a runtime that is too old fails it too."""
    found = places.VENV / "has-visual-cpp"
    trial = (python_in(places.VENV), "-I", "-X", "utf8", "-c", "import onnxruntime")
    if found.exists() or commands.succeeds(*trial, quietly=True):
        return found.touch()
    if is_blocked(commands.printed_by(*trial)):
        raise SetupFailed(BLOCKED)
    console.announce(f"The game can't hear without {VISUAL_CPP}, which is missing or too old on this computer.")
    if shutil.which("winget") and console.agrees("Install it now? Windows will ask for permission."):
        commands.succeeds(
            *("winget", "install", "--exact", "--id", "Microsoft.VCRedist.2015+.x64"),
            *("--source", "winget", "--accept-source-agreements"),
        )
        if commands.succeeds(*trial, quietly=True):
            return found.touch()
    return console.show(f"Install it from {VISUAL_CPP_ADDRESS}, and start the game again.")


def _install_browser(console: Console) -> None:
    """The system's Chromium where it is a plain package, else Playwright's own. Ubuntu has only a snap."""
    fetched = places.VENV / "has-browser"
    if any(map(shutil.which, BROWSERS)) or fetched.exists():
        return
    release = Path("/etc/os-release")
    if sys.platform == "linux" and release.exists() and "ubuntu" not in release.read_text().lower():
        _offer_missing({"Chromium": False}, console)
    playwright = (str(python_in(places.VENV)), "-m", "playwright")
    if not any(map(shutil.which, BROWSERS)) and commands.succeeds(*playwright, "install", "chromium"):
        if shutil.which("apt-get"):
            _as_administrator(shlex.join([*playwright, "install-deps", "chromium"]), "Chromium's libraries", console)
        fetched.touch()
