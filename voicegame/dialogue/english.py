"""Numbers, lists and plurals, as they are spoken."""

from collections import Counter
from collections.abc import Iterable

from voicegame.phrases.command import Command, Pick, Verb
from voicegame.rules.dice import WILD, Face
from voicegame.themes.theme import Theme

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VOWEL_SOUNDS = (*"aeiou", "hour", "honest", "heir")
_VOWELS_SAID_AS_CONSONANTS = ("uni", "eu", "one", "use")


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


def heroes(theme: Theme, face: Face, count: int) -> str:
    hero = theme.heroes[face]
    return f"{number(count) if count else 'no'} {hero.name if count == 1 else hero.plural}"


def dice(theme: Theme, faces: Iterable[Face]) -> str:
    """The most common hero first and the wild last: "two Storms, a Hulk, and Spider-Man"."""
    groups = sorted(Counter(faces).items(), key=lambda group: (group[0] == WILD, -group[1], group[0]))
    return listed(heroes(theme, face, count) if count > 1 else _one(theme, face) for face, count in groups)


def spoken(theme: Theme, command: Command) -> str:
    """The words that a player says to give this command."""
    if command.verb is Verb.NUMBER:
        return number(command.number or 0)
    if command.verb is Verb.ROLL_ALL:
        return "roll them all"
    if command.number is not None:
        return f"{command.verb} {number(command.number)}"
    if not command.picks:
        return command.verb
    verb = "roll" if command.verb is Verb.REROLL else command.verb
    return f"{verb} {listed(_pick(theme, pick) for pick in command.picks)}"


def _pick(theme: Theme, pick: Pick) -> str:
    return theme.heroes[pick.face].name if pick.count is None else heroes(theme, pick.face, pick.count)


def _one(theme: Theme, face: Face) -> str:
    name = theme.heroes[face].name
    if face == WILD or name.lower().startswith(("the ", "a ", "an ")):
        return name
    vowel = name.lower().startswith(_VOWEL_SOUNDS) and not name.lower().startswith(_VOWELS_SAID_AS_CONSONANTS)
    return f"{'an' if vowel else 'a'} {name}"
