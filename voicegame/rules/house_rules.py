"""The house rules that are on or off. They are ours, and each is off until a family asks.

A rule's verbs, its line in the settings, its place in a save and its switches on the pages follow from its entry.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto


class Holds(Enum):
    AT_ONCE = auto()  # in the game on the table, and in new ones
    BEFORE_FIRST_ROLL = auto()  # and after it, from the next game
    OFF_AT_ONCE = auto()  # but on only before the first roll
    IN_EVERY_GAME = auto()  # old games too: it is the family's habit, and changes no score


@dataclass(frozen=True)
class Rule:
    holds: Holds
    recalled: bool = False  # the narrator says so at the start of each game
    in_scripts: bool = True  # being remembered is enough for a game that the command line has seated


def _off(rule: Rule) -> bool:
    return field(default=False, metadata={"rule": rule})


@dataclass(frozen=True)
class HouseRules:
    equal_turns: bool = _off(Rule(Holds.AT_ONCE))
    starter_rotates: bool = _off(Rule(Holds.IN_EVERY_GAME))
    short_game: bool = _off(Rule(Holds.AT_ONCE, recalled=True))
    counting_together: bool = _off(Rule(Holds.IN_EVERY_GAME))
    real_dice: bool = _off(Rule(Holds.OFF_AT_ONCE, recalled=True, in_scripts=False))
    together: bool = _off(Rule(Holds.BEFORE_FIRST_ROLL, recalled=True, in_scripts=False))
    every_die: bool = _off(Rule(Holds.IN_EVERY_GAME))

    def __getitem__(self, rule: str) -> bool:
        return bool(getattr(self, rule))

    def __or__(self, changes: Mapping[str, bool]) -> "HouseRules":
        return replace(self, **changes)


PRINTED_RULES = HouseRules()
RULES: dict[str, Rule] = {entry.name: entry.metadata["rule"] for entry in fields(HouseRules)}
