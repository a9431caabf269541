"""What the game remembers from one start to the next."""

from dataclasses import dataclass

COLOURS = ("red", "blue", "green", "yellow")
ROBOT_NAME = "Robot"
SPEEDS = range(1, 8)
VOLUMES = range(1, 8)


@dataclass(frozen=True)
class Lineup:
    """Who plays. The robot sits last."""

    people: int
    robot: bool = False
    names: tuple[str, ...] = ()  # people past the end of these go by their colour

    @property
    def players(self) -> int:
        return self.people + self.robot

    def is_robot(self, player: int) -> bool:
        return player >= self.people

    def name(self, player: int) -> str:
        if self.is_robot(player):
            return ROBOT_NAME
        return self.names[player] if player < len(self.names) else COLOURS[player].capitalize()


@dataclass(frozen=True)
class Settings:
    speed: int = 3  # one of SPEEDS
    voice_volume: int = 5  # one of VOLUMES
    effects_volume: int = 5
    less_talking: bool = False
    equal_turns: bool = False
    clever_robot: bool = False
    screen_reader: bool = False
    mic: str | None = None
    speaker: str | None = None
    lineup: Lineup | None = None  # of the last game
    lessons: frozenset[str] = frozenset()  # the rules that have been explained, as lower-case words with hyphens
    best_solo: tuple[tuple[str, int], ...] = ()  # a player's name, and their best total
