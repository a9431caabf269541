"""What the game remembers from one start to the next."""

from dataclasses import dataclass, field

from voicegame.family.lineup import Lineup
from voicegame.family.roster import Roster
from voicegame.rules.house_rules import PRINTED_RULES, HouseRules

SPEEDS = range(1, 8)
VOLUMES = range(1, 8)


@dataclass(frozen=True)
class Settings:
    speed: int = 3  # one of SPEEDS
    voice_volume: int = 5  # one of VOLUMES
    effects_volume: int = 5
    less_talking: bool = False  # for those who have not chosen for themselves
    rules: HouseRules = PRINTED_RULES  # for new games
    clever_robot: bool = False
    screen_reader: bool = False
    theme: str | None = None  # a shipped theme's name, or the path of a theme file
    mic: str | None = None
    speaker: str | None = None
    lineup: Lineup | None = None  # of the last game
    next_robot: bool | None = None  # whether it has been asked to join the next game, or to rest
    next_starter: int | None = None  # the seat that has been promised the next game's first turn
    games_to_bedtime: int | None = None  # counting the one on the table; None while the clock decides
    bedtime: int | None = None  # in seconds since 1970: when it is, or when the games were counted
    lessons: frozenset[str] = frozenset()  # what players without names have been told, as words with hyphens
    roster: Roster = field(default_factory=Roster)  # kept in a file of its own
