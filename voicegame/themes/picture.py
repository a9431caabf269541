"""What a theme's `picture:` line may name."""

import os
import re
import unicodedata
from pathlib import Path

from voicegame.problem import Problem
from voicegame.textfile import excerpt, folded

DRAWING_NAMES = (
    *("hulk", "storm", "wolverine", "captain-america", "spider-girl", "spider-man"),
    *("lion", "frog", "elephant", "penguin", "rabbit", "unicorn"),
)
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
MOST_IMAGE_MEGABYTES = 10
LONGEST_EMOJI = 12  # code points: a family or a flag is made of several

_IMAGE_STARTS = {".png": rb"\x89PNG", ".jpg": rb"\xff\xd8\xff", ".gif": rb"GIF8", ".webp": rb"RIFF....WEBP"}


def checked_picture(text: str, folder: Path) -> str:
    """A drawing's name, an emoji, or the absolute path of an image in the theme's folder."""
    if text.lower().endswith(IMAGE_SUFFIXES):
        return str(_image(text, folder))
    if is_emoji(text):
        return text
    for drawing in DRAWING_NAMES:
        if folded(drawing) == folded(text):
            return drawing
    raise Problem(
        f"{excerpt(text)} is not a picture. Use an emoji, a PNG, JPEG, GIF or WebP file beside the theme, "
        f"or one of these drawings: {', '.join(DRAWING_NAMES)}."
    )


def image_suffix(content: bytes) -> str | None:
    """By how the file begins, whatever it is called."""
    return next((suffix for suffix, start in _IMAGE_STARTS.items() if re.match(start, content, re.DOTALL)), None)


def is_emoji(text: str) -> bool:
    kinds = [unicodedata.category(letter) for letter in text]  # Cn: an emoji that is newer than this Python
    allowed = ("So", "Cn", "Sk", "Sm", "Mn", "Me", "Nd")
    joined = all(kind in allowed or letter == "\u200d" for letter, kind in zip(text, kinds, strict=True))
    is_flag = text.startswith("\U0001f3f4")  # Scotland's and Wales's are spelled in invisible letters
    return len(text) <= LONGEST_EMOJI and (is_flag or (joined and bool({"So", "Cn", "Me"} & set(kinds))))


def _image(name: str, folder: Path) -> Path:
    try:
        path = _in_any_case(Path(os.path.normpath(folder / name.replace("\\", "/"))))
        if not path.is_relative_to(folder) or not path.is_file():
            raise Problem(f"there is no picture {excerpt(name)} beside the theme. Copy it into {folder}.")
        if path.stat().st_size > MOST_IMAGE_MEGABYTES * 1024 * 1024:
            raise Problem(f"{excerpt(name)} is larger than {MOST_IMAGE_MEGABYTES} MB. Use a smaller picture.")
        with path.open("rb") as file:
            if not image_suffix(file.read(12)):
                raise Problem(f"{excerpt(name)} is not a PNG, JPEG, GIF or WebP image. Export it as one of those.")
    except (OSError, ValueError):
        raise Problem(f"the picture {excerpt(name)} can't be read. Check its name and its permissions.") from None
    return path


def _in_any_case(path: Path) -> Path:
    """A theme written on Windows or macOS may say "rex.jpg" for "Rex.JPG"."""
    if path.exists() or not path.parent.is_dir():
        return path
    wanted = path.name.casefold()
    files = sorted(path.parent.iterdir())
    return next((file for file in files if unicodedata.normalize("NFC", file.name).casefold() == wanted), path)
