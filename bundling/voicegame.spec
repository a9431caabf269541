# PyInstaller's recipe, which `python3 run.py bundle` runs. It is Python, with PyInstaller's names given.
import os

from PyInstaller.utils.hooks import copy_metadata

from bundling import contents, licences, places
from installer.places import ROOT

found = Analysis(
    [str(places.HERE / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.game_modules(),
    datas=[*contents.game_files(), *contents.library_files(), *copy_metadata("voicegame")],
    excludes=[*contents.TOOLS, "readline"],  # which would bring the GPL in for nothing
)
code = [*found.pure, *(entry for entry in found.binaries if entry[2] == "EXTENSION")]
files = list(contents.needed([*found.binaries, *found.datas], code))
licences.gather([*found.scripts, *found.pure, *files])

modules = PYZ(found.pure)
icon = str(ROOT / "installer" / "icon.ico")


def program(name, console, **more):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, upx=False, **more)


if places.SYSTEM == "windows":  # there a program has a terminal either always or never
    programs = [program("Voicegame", False, icon=icon), program("voicegame-terminal", True, icon=icon)]
elif places.SYSTEM == "macos":
    identity, entitlements = os.getenv("MACOS_SIGNING_IDENTITY") or None, str(places.HERE / "entitlements.plist")
    programs = [program("voicegame", False, codesign_identity=identity, entitlements_file=entitlements)]
    files += Tree(str(places.LICENCES), prefix="Licences")  # the app gets dragged out of its folder
else:
    programs = [program("voicegame", True)]

folder = COLLECT(*programs, files, name="voicegame", upx=False)

if places.SYSTEM == "macos":
    BUNDLE(
        folder,
        name="Voicegame.app",
        icon=icon,
        bundle_identifier="local.voicegame",
        version=places.VERSION,
        info_plist={
            "NSMicrophoneUsageDescription": "The game is played by voice. No sound is stored or leaves this Mac.",
            "LSMinimumSystemVersion": contents.oldest_macos(),
            "LSApplicationCategoryType": "public.app-category.kids-games",
            "NSAppSleepDisabled": True,  # its window lies behind the board
        },
    )
