"""Lines that a bundle brings with it in the natural voice, so that even its first start needn't wait for that."""

import hashlib
from pathlib import Path

from voicegame.shipped import shipped_folder

FOLDER = shipped_folder("audio") / "lines"  # only a bundle has it


def prerendered(text: str, speed: float) -> bytes | None:
    try:
        return line_file(FOLDER, text, speed).read_bytes()
    except OSError:
        return None


def line_file(folder: Path, text: str, speed: float) -> Path:
    return folder / hashlib.sha256(ascii((text, speed)).encode()).hexdigest()[:20]
