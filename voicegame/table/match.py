"""A game as it stands on the table."""

from dataclasses import dataclass

from voicegame.family.lineup import Lineup
from voicegame.family.wishes import Wish
from voicegame.rules.chance import Chance
from voicegame.rules.dice import DICE, Dice
from voicegame.rules.game import Game
from voicegame.rules.scoring import Target
from voicegame.themes.theme import Theme


@dataclass(frozen=True)
class Cup:
    """How far a family that throws its own dice has got with telling them."""

    filled: bool = False  # they have been told which dice to pick up: all but the held ones
    called: Dice = ()  # the call so far
    last_call: Dice = ()  # if that was the last move, for a correction
    quick: bool = False  # their last turn was told only as a score


@dataclass(frozen=True)
class Table:
    """A game, and how its dice lie."""

    game: Game
    chance: Chance  # the faces to come
    held: frozenset[int] | None = None  # the positions that "roll" keeps; None leaves it to the narrator's advice
    aim: Target | None = None  # whom the held dice are for
    last_dice: Dice = ()  # stay in sight between turns
    joining: frozenset[int] = frozenset()  # new dice among the held, which "roll" keeps though nobody has yet
    yahtzees: tuple[int, ...] = ()  # a player's number for each five of a kind scored
    stickers: tuple[tuple[int, str], ...] = ()  # a player's number and a sticker, for each that is new in this game
    cup: Cup | None = None  # None when the game throws

    def __post_init__(self) -> None:
        object.__setattr__(self, "cup", (self.cup or Cup()) if self.game.rules.real_dice else None)

    @property
    def begun(self) -> bool:
        return bool(self.last_dice or self.game.tokens or self.game.teams or (self.cup and self.cup.called))

    @property
    def set_aside(self) -> frozenset[int]:
        """The dice that somebody has kept."""
        return (self.held or frozenset()) - self.joining

    @property
    def dice_wanted(self) -> int:
        """How many more dice would finish the family's call."""
        called = len(self.cup.called) if self.cup else 0
        thrown = DICE - len(self.set_aside) if self.cup and self.cup.filled else DICE
        return (thrown if called < thrown else DICE) - called


@dataclass(frozen=True)
class UndoPoint:
    """How things stood before a person's command."""

    table: Table
    moved: bool = True  # it threw, scored or skipped; otherwise it changed a rule or a seat
    wishes: tuple[Wish, ...] = ()  # those for later games that it changed


@dataclass(frozen=True)
class Match:
    """What a save holds."""

    theme: Theme
    lineup: Lineup
    table: Table
    history: tuple[UndoPoint, ...] = ()

    @property
    def real_dice(self) -> bool:
        return self.table.game.rules.real_dice

    @property
    def moves(self) -> tuple[Table, ...]:
        """The table before each move of a person."""
        return tuple(point.table for point in self.history if point.moved)

    @property
    def begun(self) -> bool:
        return self.table.begun

    @property
    def unfinished(self) -> bool:
        return (bool(self.history) or self.real_dice) and self.begun and not self.table.game.over
