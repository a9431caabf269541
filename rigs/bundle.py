"""The bundle in dist/, on a computer that has nothing else of the game's."""

import ctypes.util
import sys
from pathlib import Path

from bundling import trial
from installer.places import ROOT
from rigs import needs


def unpacked(folder):
    """Returns its program."""
    download = trial.newest_download() or needs.missing("a bundle (`python3 run.py bundle`)")
    return trial.unpack(download, folder)


def shut_away(program, folder, network=False):
    """The command that runs it with no checkout, Python, PortAudio or network. Its home and cache are in `folder`.

    With `network`, two starts can reach each other's board.
    """
    gone = {ROOT, Path(sys.base_prefix)} - {Path("/usr"), Path("/usr/local")}
    files = [*Path("/usr/bin").glob("python3*"), *Path("/usr/lib").glob(f"*/{ctypes.util.find_library('portaudio')}")]
    settings = {"PATH": "programs", "VOICEGAME_HOME": "home", "VOICEGAME_CACHE": "cache"}
    return [
        *(needs.program("bwrap"), "--dev-bind", "/", "/", "--chdir", str(folder), *["--unshare-net"] * (not network)),
        *(word for each in gone for word in ("--tmpfs", str(each))),
        *(word for each in {file.resolve() for file in files} for word in ("--ro-bind", "/dev/null", str(each))),
        *(word for name in ("VOICEGAME_MODEL", "PYTHONPATH") for word in ("--unsetenv", name)),
        *(word for name, place in settings.items() for word in ("--setenv", name, str(folder / place))),
        str(program),
    ]
