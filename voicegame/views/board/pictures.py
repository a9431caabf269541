"""Which picture each hero gets."""

import os
from hashlib import blake2b
from pathlib import Path

from voicegame.themes.theme import Hero, Theme

DRAWINGS = {
    **dict.fromkeys(("hulk", "storm", "wolverine", "captain-america", "spider-girl", "spider-man"), "heroes"),
    **dict.fromkeys(("lion", "frog", "elephant", "penguin", "rabbit", "unicorn"), "animals"),
}
IMAGE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
}


def image_files(theme: Theme) -> dict[str, Path]:
    """A family's own pictures, by route."""
    return {_route(hero): Path(hero.picture) for hero in theme.heroes if _is_image(hero)}


def describe_heroes(theme: Theme) -> list[dict[str, str]]:
    return [
        {"id": hero.id, "name": hero.name, "plural": hero.plural, **_picture(theme, face)}
        for face, hero in enumerate(theme.heroes)
    ]


def _picture(theme: Theme, face: int) -> dict[str, str]:
    hero = theme.heroes[face]
    # Buddies go by face, not by name, so that no two are alike. One also stands in for a file that won't open.
    buddy = {"drawing": f"buddies.svg#buddy-{face}", "initial": hero.name[:1].upper()}
    if _is_image(hero):
        return {"image": _route(hero), **buddy}
    key = hero.picture
    if not key and hero.id in DRAWINGS and all(other.picture != hero.id for other in theme.heroes):
        key = hero.id
    if key in DRAWINGS:
        return {"drawing": f"{DRAWINGS[key]}.svg#{key}"}
    return {"text": key} if key and not Path(key).is_absolute() else buddy


def _route(hero: Hero) -> str:
    # Another theme's picture gets another address, so an open page can't show the old one.
    return f"/picture/{blake2b(os.fsencode(hero.picture), digest_size=8).hexdigest()}"


def _is_image(hero: Hero) -> bool:
    path = Path(hero.picture)
    return path.is_absolute() and path.suffix.lower() in IMAGE_TYPES
