"""The few names that a game by voice can't use."""

from difflib import get_close_matches
from itertools import combinations

from voicegame.language.first_names import first_names
from voicegame.language.pronouncing import Sounds
from voicegame.language.sayable import can_say, plain_letters
from voicegame.language.words import spoken_words
from voicegame.problem import Problem
from voicegame.recognition.expecting.sounding_out import sounded_out
from voicegame.themes.theme import Hero, Theme


def check_names(theme: Theme) -> None:
    """Raises Problem for a hero whom nobody could ask for."""
    for hero in theme.heroes:
        if not said_as(hero):
            raise Problem(
                f"The game can't hear the name {hero.name!r}: it has no English letters. Give it a nickname that has."
            )
    sounds = _sounds([said_as(hero) for hero in theme.heroes])
    for (one, first), (other, second) in combinations(zip(theme.heroes, sounds, strict=True), 2):
        if first and first == second:
            raise Problem(
                f"{one.name!r} and {other.name!r} sound the same, so the game can't tell which is meant. "
                f"Change one, perhaps to {' or '.join(_near(other, second, sounds))}."
            )


def said_as(hero: Hero, say_like: str = "") -> tuple[str, ...]:
    """The words that the narrator calls a hero by."""
    return spoken_words(plain_letters(next(filter(can_say, (say_like, hero.name, *hero.nicknames)), "")))


def _sounds(names: list[tuple[str, ...]]) -> list[Sounds]:
    known = sounded_out({word for words in names for word in words})
    return [" ".join(map(known.__getitem__, words)) if known.keys() >= set(words) else "" for words in names]


def _near(hero: Hero, sounds: Sounds, taken: list[Sounds]) -> list[str]:
    """Names that sound something like it, and can be told from it."""
    names = {tuple(each.split()): name for name, each in sounded_out(first_names()).items() if each not in taken}
    near = get_close_matches(tuple(sounds.split()), names, n=2, cutoff=0.3)
    return [f"Little {hero.name}", *(names[tuple(each)].capitalize() for each in near)]
