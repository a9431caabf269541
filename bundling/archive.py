"""The folder that a family unpacks, and the one file that they download."""

import shutil
import subprocess
import tarfile
from pathlib import Path

from bundling import places
from voicegame.problem import Problem

MOST_BYTES = 350_000_000
STARTS = {
    "windows": "Unpack the whole folder first, and then double-click Voicegame.",
    "macos": "Drag Voicegame to Applications, and double-click it. Allow it to use the microphone.",
    "linux": "Double-click voicegame, or run it in a terminal.",
}
READ_ME = """\
Voicegame {version}

{start}
The game speaks, and its picture board opens in your browser. It needs no internet.
To stop, say "quit", or close the small Voicegame window. Every move is saved.

The folder Licences says what the game is made with, and on which terms.
"""


def lay_out() -> Path:
    folder = places.PACKED / places.NAME
    shutil.rmtree(folder, ignore_errors=True)
    if places.SYSTEM == "macos":
        folder.mkdir()
        (places.PACKED / "Voicegame.app").rename(folder / "Voicegame.app")
    else:
        (places.PACKED / "voicegame").rename(folder)
    shutil.copytree(places.LICENCES, folder / "Licences")
    (folder / "Read me.txt").write_text(READ_ME.format(version=places.VERSION, start=STARTS[places.SYSTEM]), "utf-8")
    return folder


def compress(folder: Path) -> Path:
    """It reaches dist/ only when it is whole."""
    if places.SYSTEM == "linux":
        archive = folder.with_name(f"{folder.name}.tar.gz")
        with tarfile.open(archive, "w:gz", compresslevel=4) as tar:
            tar.add(folder, folder.name, filter=_without_owner)
    elif places.SYSTEM == "macos":
        archive = zip_on_a_mac(folder)
    else:
        archive = Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    if (size := archive.stat().st_size) > MOST_BYTES:
        raise Problem(
            f"{archive} has {size / 1e6:.0f} MB, and a download may have {MOST_BYTES / 1e6:.0f}. "
            "List what the game doesn't need in UNUSED, in bundling/contents.py."
        )
    places.DIST.mkdir(exist_ok=True)
    return Path(shutil.move(archive, places.DIST / archive.name))


def _without_owner(file: tarfile.TarInfo) -> tarfile.TarInfo:
    file.uid, file.gid, file.uname, file.gname = 0, 0, "", ""
    return file


def zip_on_a_mac(folder: Path) -> Path:
    """Python's own would lose the app's links, and with them its signature."""
    archive = folder.with_name(f"{folder.name}.zip")
    subprocess.run(["ditto", "-c", "-k", "--sequesterRsrc", "--keepParent", folder, archive], check=True)
    return archive
