"""The lines of the settings file: how each value is read and written."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

from voicegame.family.lineup import Lineup
from voicegame.family.names import check_distinct
from voicegame.family.settings import SPEEDS, VOLUMES, Settings
from voicegame.problem import Problem
from voicegame.rules.dice import DICE, HEROES
from voicegame.rules.game import MAX_PLAYERS
from voicegame.rules.house_rules import RULES, HouseRules
from voicegame.textfile import excerpt, folded, items, items_with_and, quoted, unquoted, whole_number
from voicegame.themes.naming import checked_name

VERSION = 1
BEST_SOLO = "best solo"  # the first release's key, whose totals now move to the players' file
SOLO_TOTALS = range(DICE * len(HEROES) + 1)

Values = dict[str, Any]  # by key


@dataclass(frozen=True)
class Kind:
    read: Callable[[str], Any]  # raises Problem
    write: Callable[[Any], str]
    note: str = ""


def _number(allowed: range, note: str = "") -> Kind:
    return Kind(lambda value: whole_number(value, allowed), str, note or f"{allowed[0]} to {allowed[-1]}")


def _yes_or_no(value: str) -> bool:
    yes, no = ("yes", "y", "on", "true", "1"), ("no", "n", "off", "false", "0")
    if folded(value) not in yes + no:
        raise Problem(f"{excerpt(value)} won't do. Write yes or no.")
    return folded(value) in yes


def _name(text: str) -> str:
    checked_name(text, "a name")
    return text


def _names(value: str) -> tuple[str, ...]:
    """An empty name, written as two quotes, leaves that seat to its colour."""
    if len(names := items_with_and(value)) > MAX_PLAYERS:
        raise Problem(f"there are {len(names)} names. List at most {MAX_PLAYERS}.")
    check_distinct(names)
    return tuple(name and _name(name) for name in names)


def solo_bests(value: str) -> tuple[tuple[str, int], ...]:
    return tuple(map(_best_total, items(value)))


def _best_total(item: str) -> tuple[str, int]:
    name, _, total = item.rpartition(" ")
    if not name:
        raise Problem(f'{excerpt(item)} won\'t do. Write a name and a total, like "Maya 19".')
    return _name(name), whole_number(total, SOLO_TOTALS)


_SWITCH = Kind(_yes_or_no, lambda on: "yes" if on else "no")
_DEVICE = Kind(unquoted, quoted, "part of its name; empty for the usual one")

# A key with underscores for spaces is a field of Settings, of its HouseRules or of its Lineup.
KINDS = {
    "speed": _number(SPEEDS),
    "voice volume": _number(VOLUMES),
    "effects volume": _number(VOLUMES),
    "less talking": _SWITCH,
    **{rule.replace("_", " "): _SWITCH for rule in RULES},
    "clever robot": _SWITCH,
    "screen reader": _SWITCH,
    "theme": Kind(unquoted, quoted, "a shipped theme's name, or a theme file"),
    "mic": _DEVICE,
    "speaker": _DEVICE,
    "people": _number(range(1, MAX_PLAYERS + 1), "who played last"),
    "robot": _SWITCH,
    "names": Kind(_names, lambda names: ", ".join(map(quoted, names))),
    "next robot": replace(_SWITCH, note="whether it joins the next game; empty for no change"),
    "next starter": Kind(
        lambda value: whole_number(value, range(1, MAX_PLAYERS + 1)) - 1,
        lambda seat: str(seat + 1),
        "who begins the next game; empty for the usual player",
    ),
    "games to bedtime": _number(range(1000), "set by asking; empty for no bedtime"),
    "bedtime": _number(range(2**40), "in seconds since 1970; empty for no bedtime"),
    "lessons": Kind(
        lambda value: frozenset(lesson.lower() for lesson in items(value)),
        lambda lessons: ", ".join(map(quoted, sorted(lessons))),
        "the rules explained to players without names; empty it to hear them again",
    ),
}
_PLAIN_FIELDS = [field.name for field in fields(Settings) if field.name not in ("lineup", "roster", "rules")]


def values_of(settings: Settings) -> Values:
    """A value of None is written as nothing after the colon."""
    last = settings.lineup or Lineup(0)
    lineup = {"people": last.people or None, "robot": last.robot, "names": last.names}
    plain = {field: getattr(settings, field) for field in _PLAIN_FIELDS} | vars(settings.rules)
    return {field.replace("_", " "): value for field, value in plain.items()} | lineup


def settings_from(values: Values) -> Settings:
    values = values_of(Settings()) | values
    people = values["people"] or len(values["names"])
    lineup = Lineup(people, values["robot"] and people < MAX_PLAYERS, values["names"]) if people else None
    rules = HouseRules() | {rule: values[rule.replace("_", " ")] for rule in RULES}
    return Settings(lineup=lineup, rules=rules, **{field: values[field.replace("_", " ")] for field in _PLAIN_FIELDS})


def written(key: str, value: Any, comment: str) -> str:
    text = "" if value is None else KINDS[key].write(value)
    return f"{key}: {text}".rstrip() + comment
