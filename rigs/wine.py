"""A Windows machine, as far as Wine is one, with Python on it and a copy of this checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from rigs import needs
from voicegame.storage.folders import cache_folder

CHECKOUT = Path(__file__).parent.parent
NOT_COPIED = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist", "setup.lo*")
GAPS_OF_WINE = """
import _winapi, errno, os

def refuse(*arguments, **named):
    raise OSError(errno.EPERM, "Windows lets no ordinary user make a link")

os.symlink = refuse  # Wine claims to make links, and makes none
del _winapi.CopyFile2  # Wine lacks it, and shutil does without
"""


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, folder):
        self._wine, self._server = needs.program("wine"), needs.program("wineserver")
        self._base = folder / "Python"
        self.checkout = folder / "Łucja's game"
        self.environment = {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEPATH": ";".join(on_windows(self._base / part) for part in ("", "Library/bin")),
            # Wine's own C library lacks functions that numpy calls. Nothing may wait on a dialog.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,winemenubuilder.exe,mscoree,mshtml,winealsa.drv=d",
            "VOICEGAME_CACHE": on_windows(cache_folder()),
            "PIP_COMPILE": "false",  # every new file is slow under Wine
            "LC_ALL": "C.UTF-8",
            "PYTHONPATH": "",
            "DISPLAY": "",
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        subprocess.run([self._server, "--kill"], env={**os.environ, **self.environment}, check=False)

    def install_python(self):
        """conda-forge's, which needs no installer to be run."""
        create = [needs.program("micromamba"), "create", "--yes", "--quiet", "--platform=win-64"]
        subprocess.run([*create, "--prefix", self._base, "--channel=conda-forge", "python=3.12"], check=True)
        shutil.rmtree(self._base / "lib", ignore_errors=True)  # to Windows it would be the same as Lib
        (self._base / "DLLs/_wmi.pyd").unlink()  # it calls what Wine lacks, and Python does without
        (self._base / "Lib/sitecustomize.py").write_text(GAPS_OF_WINE)
        shutil.copytree(CHECKOUT, self.checkout, ignore=NOT_COPIED)
        self._start()

    def add_libraries(self, *names):
        """In their locked versions, and from outside, which is many times quicker."""
        subprocess.run(
            [
                *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--system-certs", "--link-mode=copy"),
                *("--python", sys.executable, "--python-version=3.12", "--python-platform=x86_64-pc-windows-msvc"),
                *("--constraints", "installer/locks/test.txt", "--target", ".venv/Lib/site-packages", *names),
            ],
            cwd=self.checkout,
            timeout=200,
            check=True,
        )

    def keep_only(self, bundle):
        """Removes Python and the checkout. The bundle's own C library stands in for that of Windows."""
        for folder in (self._base, self.checkout):
            shutil.rmtree(folder)
            folder.mkdir()
        library = Path(self.environment["WINEPREFIX"], "drive_c/windows/system32/ucrtbase.dll")
        library.unlink()  # Wine's services have it open
        shutil.copy(bundle / "_internal" / library.name, library)
        self.environment |= {"VOICEGAME_CACHE": on_windows(self.checkout / "cache"), "VOICEGAME_MODEL": ""}

    def _start(self):
        """Wine's services start now and stay, or they would hold the first command's output open."""
        Path(self.environment["WINEPREFIX"]).mkdir(exist_ok=True)
        for command in ([self._server, "--persistent"], [self._wine, "winecfg", "-v", "win10"]):
            environment, quiet = {**os.environ, **self.environment}, subprocess.DEVNULL
            subprocess.run(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet, timeout=600, check=True)

    def command(self, *arguments, **variables):
        """All that it prints goes to standard error, by a pipe: Python can't start on a file that Wine hands it."""
        settings = [f"{name}={value}" for name, value in {**self.environment, **variables}.items()]
        through_pipe = ["bash", "-o", "pipefail", "-c", '"$@" 2>&1 | cat >&2', "bash"]
        return [*through_pipe, "env", *settings, self._wine, *arguments]

    @property
    def venv_python(self):
        return on_windows(self.checkout / ".venv/Scripts/python.exe")

    def run(self, *arguments, typed="", seconds=400, **variables):
        """Returns the status, and what was printed."""
        command = self.command(*arguments, **variables)
        done = subprocess.run(
            command, input=typed.encode(), stderr=subprocess.PIPE, cwd=self.checkout, timeout=seconds, check=False
        )
        return done.returncode, done.stderr.decode("cp1252", "replace")
