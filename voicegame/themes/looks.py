"""A hero whose looks nobody has described looks like the drawing that the board shows."""

from dataclasses import replace

from voicegame.language.looks import LOOKS_OF_DRAWINGS
from voicegame.rules.dice import Face
from voicegame.themes.picture import DRAWING_NAMES
from voicegame.themes.theme import Theme


def with_usual_looks(theme: Theme) -> Theme:
    heroes = (replace(hero, looks=hero.looks or usual_looks(theme, face)) for face, hero in enumerate(theme.heroes))
    return replace(theme, heroes=tuple(heroes))


def usual_looks(theme: Theme, face: Face) -> tuple[str, ...]:
    """Nothing for an emoji or a photo."""
    hero = theme.heroes[face]
    if hero.picture:
        return LOOKS_OF_DRAWINGS.get(hero.picture, ())
    has_own_drawing = hero.id in DRAWING_NAMES and all(other.picture != hero.id for other in theme.heroes)
    return LOOKS_OF_DRAWINGS[hero.id if has_own_drawing else f"buddy-{face}"]
