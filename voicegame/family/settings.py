"""What the game remembers from one start to the next."""

from dataclasses import dataclass, field

from voicegame.family.lineup import Lineup
from voicegame.family.roster import Roster

SPEEDS = range(1, 8)
VOLUMES = range(1, 8)


@dataclass(frozen=True)
class Settings:
    speed: int = 3  # one of SPEEDS
    voice_volume: int = 5  # one of VOLUMES
    effects_volume: int = 5
    less_talking: bool = False  # for those who have not chosen for themselves
    equal_turns: bool = False
    starter_rotates: bool = False
    short_game: bool = False
    counting_together: bool = False
    real_dice: bool = False
    clever_robot: bool = False
    screen_reader: bool = False
    theme: str | None = None  # a shipped theme's name, or the path of a theme file
    mic: str | None = None
    speaker: str | None = None
    lineup: Lineup | None = None  # of the last game
    lessons: frozenset[str] = frozenset()  # what players without names have been told, as words with hyphens
    roster: Roster = field(default_factory=Roster)  # kept in a file of its own
