"""Was that meant for me? The listener and the dialogue both ask here, and decide none of it themselves."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.commands.command import ANSWERS, MOVES, Command, Verb
from voicegame.commands.moment import Expect, Moment
from voicegame.language.words import words_of
from voicegame.rules.dice import WILD


@dataclass(frozen=True)
class Manner:
    """How words came. The default is typed or tapped, which can only be meant for the game."""

    spoken: bool = False
    unsure: bool = False  # the listener's doubt
    over_narrator: bool = False
    over_screen_reader: bool = False  # its voice isn't echo-cancelled, so the words may be its own

    @property
    def cut_in(self) -> bool:
        return self.over_narrator or self.over_screen_reader

    @property
    def doubtful(self) -> bool:
        return self.unsure or self.over_screen_reader


class Attention(Enum):
    OBEY = auto()
    ASK = auto()  # "Did you say Hulk?"
    MISS = auto()  # meant for the game, but not understood
    IGNORE = auto()


def is_heard(command: Command, moment: Moment) -> bool:
    """Whether these words, spoken now, can be for the game. Children count along, and adults say "no" all the time."""
    verb, asked = command.verb, moment.expect is Expect.YES_NO
    if moment.resting:
        return verb in (Verb.NEW_GAME, Verb.AGAIN, Verb.QUIT)
    if verb in ANSWERS:
        return asked or (verb is Verb.YES and not (moment.paused or moment.robots_turn))
    if moment.paused:
        return verb in (Verb.RESUME, Verb.QUIT)
    if verb in (Verb.JOIN, Verb.DROP_OUT):  # families say each other's names all the time
        return moment.takes_name or (moment.takes_number and _names_players(command, moment))
    if verb is Verb.NUMBER:
        return moment.expect is Expect.NUMBER or moment.takes_number
    return not (moment.robots_turn and verb in MOVES and verb is not Verb.ROLL)


def attend(command: Command | None, manner: Manner, moment: Moment, allowed: bool) -> Attention:
    """`command` is None for words that were not understood. `allowed`: it is no move that the rules forbid."""
    if not manner.spoken:
        return Attention.OBEY if command else Attention.MISS
    if command is None:
        return _miss(manner, moment)
    idle_yes = command.verb is Verb.YES and moment.expect is not Expect.YES_NO
    if not is_heard(command, moment) or (idle_yes and (manner.cut_in or manner.doubtful)):
        return Attention.IGNORE
    if not (manner.doubtful or (manner.cut_in and command.bare)):  # children shout names as the dice are read
        return Attention.OBEY
    only_wild = command.bare and all(pick.face == WILD for pick in command.picks)
    if allowed and not (command.verb in ANSWERS or moment.robots_turn or only_wild):
        return Attention.ASK
    return _miss(manner, moment)


def _names_players(command: Command, moment: Moment) -> bool:
    remembered = set(map(words_of, moment.names))
    return len(command.names) > 1 or not remembered.isdisjoint(map(words_of, command.names))


def _miss(manner: Manner, moment: Moment) -> Attention:
    return (
        Attention.IGNORE if manner.cut_in or moment.paused or moment.robots_turn or moment.resting else Attention.MISS
    )
