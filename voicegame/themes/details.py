"""What a parent may write about a hero and about the team tokens, in a theme file or in the form that makes one."""

from dataclasses import replace

from voicegame.language.plurals import plural_of
from voicegame.problem import Problem
from voicegame.textfile import excerpt, folded, items, unquoted, whole_number
from voicegame.themes.naming import LONGEST_NAME, capitalized, checked_name
from voicegame.themes.picture import is_emoji
from voicegame.themes.theme import Hero, Villain

MOST_NICKNAMES = 8
MOST_LOOKS = 8
MOST_TEAM_TOKENS = 20
TEAM_TOKEN_VALUES = range(1, 11)

_PLAIN_MARKS = str.maketrans("\u2018\u2019\u2010\u2011\u2013", "''---")


def named_hero(text: str, what: str, others: list[Hero]) -> Hero:
    name = capitalized(checked_name(text, what))
    hero = Hero(name, plural_of(name))
    if hero.id in [other.id for other in others]:
        raise Problem(f"{what} is used twice: {excerpt(name)}. All six must differ.")
    return hero


def with_plural(hero: Hero, value: str) -> Hero:
    plural = checked_name(plain(unquoted(value)), "the plural", LONGEST_NAME + len("ren"))
    return replace(hero, plural=capitalized(plural))


def with_nicknames(hero: Hero, value: str) -> Hero:
    nicknames = (*hero.nicknames, *(checked_name(plain(each), "a nickname") for each in items(value)))
    if len(nicknames) > MOST_NICKNAMES:
        raise Problem(f"{hero.name} has more than {MOST_NICKNAMES} nicknames. Keep those that are really said.")
    return replace(hero, nicknames=nicknames)


def with_looks(hero: Hero, value: str) -> Hero:
    looks = (*hero.looks, *(checked_name(plain(each).lower(), "a look") for each in items(value)))
    if len(looks) > MOST_LOOKS:
        raise Problem(f"{hero.name} has more than {MOST_LOOKS} looks. Keep those that a child would say.")
    return replace(hero, looks=looks)


def team_tokens(value: str) -> tuple[int, ...]:
    if folded(value) == "none":
        return ()
    values = " ".join(items(value)).split()
    if len(values) > MOST_TEAM_TOKENS:
        raise Problem(f"there are {len(values)} team tokens. List at most {MOST_TEAM_TOKENS}.")
    return tuple(whole_number(each, TEAM_TOKEN_VALUES) for each in values)


def villain_name(value: str) -> str:
    return capitalized(checked_name(plain(unquoted(value)), "the villain's name")) if value else Villain.name


def villain_picture(value: str) -> str:
    if (picture := unquoted(value)) and not is_emoji(picture):
        raise Problem(f"{excerpt(picture)} is not an emoji. Give the villain one emoji, or leave this empty.")
    return picture


def plain(name: str) -> str:
    """Undoes what a word processor does to apostrophes and hyphens."""
    return name.translate(_PLAIN_MARKS)
