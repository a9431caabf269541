"""The form that makes a theme from names, emoji and photos: what it starts from, and what comes of it."""

import base64
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from voicegame.commands.clashes import borrowed_plurals, clashing_names
from voicegame.language.plurals import plural_of
from voicegame.problem import Problem
from voicegame.rules.dice import FACES
from voicegame.rules.game import TEAM_TOKENS
from voicegame.storage.theme_shelf import ThemeShelf
from voicegame.textfile import excerpt, tidy
from voicegame.themes.details import (
    named_hero,
    plain,
    team_tokens,
    villain_name,
    villain_picture,
    with_looks,
    with_nicknames,
    with_plural,
)
from voicegame.themes.looks import usual_looks, with_usual_looks
from voicegame.themes.picture import DRAWING_NAMES, image_suffix, is_emoji
from voicegame.themes.theme import Hero, Theme, Villain
from voicegame.themes.theme_file import reads_as_written
from voicegame.themes.writing import listed
from voicegame.views.parents.forms import Form, Mistake, mistakes_in

MOST_PHOTO_BYTES = 1024 * 1024  # the page makes each photo smaller than this before it sends it
MOST_FORM_BYTES = len(FACES) * MOST_PHOTO_BYTES * 3 // 2  # base 64 adds a third

_DETAILS = {"plural": with_plural, "nicknames": with_nicknames, "looks": with_looks}


@dataclass(frozen=True)
class MadeTheme:
    theme: Theme
    photos: dict[Path, bytes]  # still to be written


def filled_in(theme: Theme) -> dict[str, Any]:
    """What the game would guess is left empty, so that it follows a change of name or picture."""
    heroes = [
        {
            "name": hero.name,
            "picture": "" if Path(hero.picture).is_absolute() else hero.picture,
            "plural": "" if hero.plural == plural_of(hero.name) else hero.plural,
            "nicknames": listed(hero.nicknames),
            "looks": "" if hero.looks == usual_looks(theme, face) else listed(hero.looks),
        }
        for face, hero in enumerate(theme.heroes)
    ]
    tokens = ", ".join(map(str, theme.team_tokens)) or "none"
    villain = {"villain": theme.villain.name, "villain_picture": theme.villain.picture}
    return {"heroes": heroes, "team_tokens": tokens, **villain}


def made_theme(form: Form, shelf: ThemeShelf) -> MadeTheme:
    heroes: list[Hero] = []
    photos: dict[Path, bytes] = {}
    for face, part in enumerate(form.parts("heroes", len(FACES))):
        with mistakes_in(f"name-{face}"):
            hero = _named(part.text("name"), heroes)
        for field, with_detail in _DETAILS.items():
            with mistakes_in(f"{field}-{face}"):
                hero = with_detail(hero, value) if (value := part.text(field)) else hero
        with mistakes_in(f"picture-{face}"):
            if encoded := part.text("photo", MOST_FORM_BYTES):
                photo, suffix = _photo(encoded)
                photos[place := shelf.place_for(photo, suffix)] = photo
                picture = str(place)
            else:
                picture = _emoji_or_drawing(tidy(part.text("picture")))
        heroes.append(replace(hero, picture=picture))
    with mistakes_in("team-tokens"):
        tokens = team_tokens(value) if (value := form.text("team_tokens")) else TEAM_TOKENS
    with mistakes_in("villain"):
        name = villain_name(form.text("villain") if form.has("villain") else "")
    with mistakes_in("villain-picture"):
        picture = villain_picture(tidy(form.text("villain_picture")) if form.has("villain_picture") else "")
    theme = with_usual_looks(Theme(tuple(heroes), tokens, Villain(name, picture)))
    refuse_clashes(theme)
    return MadeTheme(theme, photos)


def refuse_clashes(theme: Theme) -> None:
    clashes = clashing_names(theme) + borrowed_plurals(theme)
    for face, hero in reversed(list(enumerate(theme.heroes))):  # of two alike, the later is the newcomer
        for field, names in (("name", [hero.name]), ("nicknames", hero.nicknames), ("plural", [hero.plural])):
            if name := next((name for name in names if name in clashes), None):
                message = f"The game can't tell {excerpt(name)} from a command or from another hero. Use another word."
                raise Mistake(f"{field}-{face}", message)


def _named(text: str, others: list[Hero]) -> Hero:
    hero = named_hero(plain(text), "the name", others)
    if not reads_as_written(hero.name):
        raise Problem('Write only the name, with no number before it and no "(wild)" after it.')
    return hero


def _emoji_or_drawing(text: str) -> str:
    if text and text not in DRAWING_NAMES and not is_emoji(text):
        raise Problem(f"{excerpt(text)} is not an emoji. Pick a picture, or leave this empty.")
    return text


def _photo(encoded: str) -> tuple[bytes, str]:
    try:
        photo = base64.b64decode(encoded, validate=True)
    except ValueError:
        photo = b""
    if len(photo) > MOST_PHOTO_BYTES:
        raise Problem(f"The photo came to more than {MOST_PHOTO_BYTES // 1024**2} MB. Choose it again.")
    if not (suffix := image_suffix(photo)):
        raise Problem("That is not a PNG, JPEG, GIF or WebP image. Export it as one of those.")
    return photo, suffix
