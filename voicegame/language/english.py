"""Numbers, lists and plurals, as they are spoken."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from voicegame.rules.dice import WILD, Face

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VOWEL_SOUNDS = (*"aeiou", "hour", "honest", "heir")
_VOWELS_SAID_AS_CONSONANTS = ("uni", "eu", "one", "use")


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def plural(self) -> str: ...


def number(value: int) -> str:
    if value < 20:
        return _SMALL[value]
    tens, ones = divmod(value, 10)
    return str(value) if tens > 9 else _TENS[tens - 2] + (f"-{_SMALL[ones]}" if ones else "")


def amount(value: int, noun: str) -> str:
    return f"{number(value)} {noun}{'' if value == 1 else 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *first, last = items
    if not first:
        return last
    # A comma is a pause, which a list of two needs only between choices.
    return f"{', '.join(first)}{',' if len(first) > 1 or joint == 'or' else ''} {joint} {last}"


def either(names: Sequence[str]) -> str:
    """Single words need no pause between them: "Hulk or Storm"."""
    return " or ".join(names) if len(names) == 2 else listed(names, "or")


def heroes(hero: Named, count: int) -> str:
    return f"{number(count) if count else 'no'} {hero.name if count == 1 else hero.plural}"


def dice(cast: Sequence[Named], faces: Iterable[Face], besides: Collection[Face] = ()) -> str:
    """The most common hero first and the wild last: "two Storms, a Hulk, and Spider-Man".

    A face that is among `besides` too is "another Storm", or "two more Storms".
    """
    return listed(_group(cast[face], count, face == WILD, face in besides) for face, count in _groups(faces))


def dice_in_short(cast: Sequence[Named], faces: Iterable[Face], besides: Collection[Face] = ()) -> str:
    """As they land: "two Storms, Hulk, Spider-Man"."""
    return ", ".join(_group(cast[face], count, True, face in besides) for face, count in _groups(faces))


def _groups(faces: Iterable[Face]) -> list[tuple[Face, int]]:
    return sorted(Counter(faces).items(), key=lambda group: (group[0] == WILD, -group[1], group[0]))


def _group(hero: Named, count: int, bare: bool, more: bool) -> str:
    name = hero.name
    if count > 1:
        return f"{number(count)} more {hero.plural}" if more else heroes(hero, count)
    if name.lower().startswith(("the ", "a ", "an ")) or (bare and not more):
        return name
    if more:
        return f"another {name}"
    vowel = name.lower().startswith(_VOWEL_SOUNDS) and not name.lower().startswith(_VOWELS_SAID_AS_CONSONANTS)
    return f"{'an' if vowel else 'a'} {name}"
