"""All that a page needs to draw the game. Players are numbered from 0."""

from dataclasses import dataclass
from typing import Literal

from voicegame.commands.command import Command
from voicegame.rules.dice import Dice, Face


@dataclass(frozen=True)
class Icon:
    """One small picture: a piece from the page's pieces.svg, a hero, a player's token, or so many dots."""

    piece: str = ""
    hero: Face | None = None
    colour: str = ""
    shape: str = ""
    dots: int = 0


@dataclass(frozen=True)
class SeatCard:
    name: str
    colour: str
    shape: str
    robot: bool
    total: int
    spaces: tuple[int | None, ...]  # by hero: where this player's token is; 0 is the picture, None is not scored yet
    team_tokens: tuple[int, ...]
    tokens_left: int
    head_start: int = 0
    left: bool = False  # the others play on
    tied: bool = False  # is in the tiebreak, or was in the one that ended the game
    wilds: int | None = None  # thrown in that tiebreak
    best: int | None = None  # alone: the total to beat
    starts: bool = False  # shown only until the first roll
    command: Command | None = None  # makes this player the one who starts, or brings back one who has left


@dataclass(frozen=True)
class Die:
    face: Face | None  # None is a real die that has not been told yet
    held: bool = False
    advised: bool = False  # the advice is to keep it and roll again
    advised_free: bool = False  # it is held, and the advice is to throw it
    command: Command | None = None  # what a tap on it does


@dataclass(frozen=True)
class Option:
    """A legal move or answer. The page knows the look of a roll, a score and a team; the others bring their own."""

    kind: Literal["roll", "score", "team", "yes", "no", "number", "player", "name", "face", "back", "other", "extra"]
    command: Command
    hero: Face | None = None
    number: int | None = None  # score: its worth after sliding; number, player: the key that picks it
    recommended: bool = False
    label: str = ""
    name: str = ""  # for a screen reader, where the label leans on the pictures
    pictures: tuple[Icon, ...] = ()
    chosen: bool | None = None  # for a button that is on or off
    key: str = ""  # for a button that stays the same while its command changes
    safe: bool = False  # gets the focus, because the other answer would end something


Phase = Literal["setup", "roll", "choice", "tiebreak", "over"]


@dataclass(frozen=True)
class Asking:
    """The open question, with enough to draw it for a child who can't read."""

    topic: str
    text: str
    pictures: tuple[Icon, ...] = ()
    command: Command | None = None  # move: what "yes" would do
    hero: Face | None = None  # move: whom it is about
    about_dice: bool = False


@dataclass(frozen=True)
class Move:
    """What has brought a scene about, when the page should show that before it shows the result."""

    kind: Literal["throw", "score", "tiebreak", "call"]
    player: int
    faces: Dice  # those that it was made with


@dataclass(frozen=True)
class OldGameCard:
    played: float  # seconds since 1970
    names: tuple[str, ...]
    pictures: tuple[Icon, ...]
    totals: tuple[int, ...]
    command: Command


@dataclass(frozen=True)
class RuleSwitch:
    label: str
    on: bool
    command: Command


@dataclass(frozen=True)
class Gauge:
    level: int
    most: int


@dataclass(frozen=True)
class Gauges:
    speed: Gauge
    voice: Gauge
    effects: Gauge


@dataclass(frozen=True)
class Chase:
    """The villain on the path to the cake."""

    name: str
    emoji: str
    steps: int
    left: int
    won: bool | None  # by the family


@dataclass(frozen=True)
class Sticker:
    name: str
    picture: Icon
    has: bool


@dataclass(frozen=True)
class AlbumPage:
    name: str
    token: Icon
    stickers: tuple[Sticker, ...]


@dataclass(frozen=True)
class Scene:
    phase: Phase
    paused: bool
    seats: tuple[SeatCard, ...]  # in set-up, those of the game on offer, if any
    player: int | None
    dice: tuple[Die, ...]  # between turns, the last ones thrown; none before the first roll
    rolls_left: int
    can_hold: bool
    wild_counts_as: Face | None
    team_tokens_left: int
    winner: int | None
    asking: Asking | None
    options: tuple[Option, ...]
    undo: Option | None
    screen_reader: bool
    less_talking: bool
    rules: tuple[RuleSwitch, ...]
    clever_robot: bool
    levels: Gauges
    old_games: tuple[OldGameCard, ...]
    new_best: bool = False
    last_round: bool = False
    real_dice: bool = False  # in this game
    chase: Chase | None = None
    albums: tuple[AlbumPage, ...] = ()
    last_game: bool = False  # before bedtime
    goodnight: bool = False
