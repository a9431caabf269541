"""What the game is waiting for."""

from dataclasses import dataclass
from enum import StrEnum

from voicegame.commands.command import Command
from voicegame.commands.examples import Example
from voicegame.rules.dice import DICE, HEROES, Face


class Expect(StrEnum):
    """Each value is the log's word for it."""

    ROLL = "roll"
    CHOICE = "choice"
    YES_NO = "yes-no"
    NUMBER = "number"
    DICE = "dice"


@dataclass(frozen=True)
class Moment:
    """It makes some commands likelier; a forbidden one must still be heard."""

    expect: Expect
    paused: bool = False
    on_hold: bool = False  # the pause was only inferred, from "wait" or a need
    likely_heroes: frozenset[Face] = frozenset(HEROES)  # those that may be kept or scored
    last_roll: bool = False  # no roll is left, so a request for one is less likely
    five_alike: bool = False  # the dice show a Yahtzee, which is likely to be shouted
    robots_turn: bool = False
    takes_number: bool = False  # a number answers the question too
    counting: tuple[int, ...] = ()  # the numbers that a child who is asked to count may well say
    real_dice: bool = False  # the family throws, so five dice may be called at a choice too
    dice_wanted: int = DICE  # how many more would finish the call
    resting: bool = False  # it has said goodbye, and stays only in case they want another game
    grave: bool = False  # the answer may end the program, or put a game away
    begun: bool = False  # somebody has rolled in this game
    invited: Command | None = None  # the one thing that the narrator has told them to say
    last_move: Command | None = None  # what was said to make it
    seats: tuple[str, ...] = ()  # the names at the table, in order
    player: str = ""  # the name of whoever is to play
    colours: tuple[str, ...] = ()  # theirs
    takes_name: bool = False  # any first name answers the question
    names: tuple[str, ...] = ()  # of the remembered players, as written and as said
    examples: tuple[Example, ...] = ()  # of how whoever is to play speaks
