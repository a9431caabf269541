"""A game as it stands on the table."""

from dataclasses import dataclass

from voicegame.family.lineup import Lineup
from voicegame.rules.chance import Chance
from voicegame.rules.dice import Dice
from voicegame.rules.game import Game
from voicegame.rules.scoring import Target
from voicegame.themes.theme import Theme


@dataclass(frozen=True)
class Table:
    """A game, and how its dice lie."""

    game: Game
    chance: Chance  # the faces to come
    held: frozenset[int] | None = None  # the positions that "roll" keeps; None leaves it to the narrator's advice
    aim: Target | None = None  # whom the held dice are for
    last_dice: Dice = ()  # stay in sight between turns


@dataclass(frozen=True)
class Match:
    """What a save holds."""

    theme: Theme
    lineup: Lineup
    table: Table
    history: tuple[Table, ...] = ()  # the table before each move of a person

    @property
    def unfinished(self) -> bool:
        return bool(self.history) and not self.table.game.over
