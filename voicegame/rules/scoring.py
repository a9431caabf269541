"""What the dice on the table are worth."""

from typing import Final

from voicegame.rules.dice import HEROES, WILD, Dice, Face
from voicegame.rules.game import ROLLS, Game

Target = int  # a hero, or TEAM
TEAM: Final[Target] = -1


def count(dice: Dice, hero: Face) -> int:
    return dice.count(hero) + dice.count(WILD)


def five_of_a_kind(dice: Dice) -> Face | None:
    """The hero that all five dice count for, or the wild if they all show it."""
    shown = set(dice) - {WILD}
    return min(shown, default=WILD) if dice and len(shown) <= 1 else None


def is_team(dice: Dice) -> bool:
    return bool(dice) and all(dice.count(hero) <= 1 for hero in HEROES)


def slide(free_spaces: tuple[int, ...], reached: int) -> int:
    """The nearest free space at or to the left of the one reached, or 0."""
    return max((space for space in free_spaces if space <= reached), default=0)


def worth(game: Game, hero: Face) -> int:
    return slide(game.free_spaces(hero), count(game.dice, hero))


def paying_targets(game: Game) -> tuple[Target, ...]:
    heroes = tuple(hero for hero in game.open_heroes(game.player) if worth(game, hero))
    return (*heroes, TEAM) if game.has_teams and is_team(game.dice) else heroes


def legal_targets(game: Game) -> tuple[Target, ...]:
    """What may be scored now. When nothing pays after the last roll, any open hero takes a zero."""
    return paying_targets(game) or (game.open_heroes(game.player) if game.rolls == ROLLS else ())
