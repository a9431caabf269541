"""A theme as the text of its file."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from voicegame.language.plurals import plural_of
from voicegame.rules.dice import FACES, WILD, Face
from voicegame.textfile import quoted
from voicegame.themes.looks import usual_looks
from voicegame.themes.theme import Theme, Villain
from voicegame.themes.theme_file import VERSION


def theme_text(theme: Theme, folder: Path) -> str:
    """For a file in `folder`, which holds the theme's photos. What the game would guess is left out."""
    heading = [
        "# A theme for voicegame. Change it here, or on the parents' page.",
        f"version: {VERSION}",
        f"team tokens: {', '.join(map(str, theme.team_tokens)) or 'none'}",
        *[f"villain: {quoted(theme.villain.name)}"] * (theme.villain.name != Villain.name),
        *[f"villain picture: {theme.villain.picture}"] * bool(theme.villain.picture),
    ]
    return "\n".join([*heading, *(line for face in FACES for line in _hero_lines(theme, face, folder))]) + "\n"


def _hero_lines(theme: Theme, face: Face, folder: Path) -> Iterator[str]:
    hero = theme.heroes[face]
    yield f"\nname: {quoted(hero.name)}"
    if face == WILD:
        yield "  wild: yes"
    if hero.plural != plural_of(hero.name):
        yield f"  plural: {quoted(hero.plural)}"
    if hero.nicknames:
        yield f"  nicknames: {listed(hero.nicknames)}"
    if hero.looks != usual_looks(theme, face):
        yield f"  looks: {listed(hero.looks)}"
    if (photo := Path(hero.picture)).is_absolute():
        yield f"  picture: {quoted(photo.relative_to(folder).as_posix())}"
    elif hero.picture:
        yield f"  picture: {hero.picture}"


def listed(words: Iterable[str]) -> str:
    return ", ".join(map(quoted, words))
