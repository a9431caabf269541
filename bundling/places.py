"""Where a build keeps its files, and what it calls the result."""

import platform
import sys
import tomllib
from pathlib import Path

from installer.places import BUNDLING, ROOT

HERE = Path(__file__).parent
CACHE = BUNDLING / "cache"  # not the family's, whose narration holds their names
LINES = BUNDLING / "lines"
LICENCES = BUNDLING / "Licences"
PACKED = BUNDLING / "packed"
DIST = ROOT / "dist"

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
PROCESSOR = "x64" if SYSTEM == "windows" else platform.machine()  # on Arm, Windows runs the x64 build
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
NAME = f"voicegame-{VERSION}-{SYSTEM}-{PROCESSOR}"
