"""What the six faces are called."""

from dataclasses import dataclass

from voicegame.rules.dice import WILD, Face
from voicegame.rules.game import TEAM_TOKENS


@dataclass(frozen=True)
class Hero:
    name: str
    plural: str
    nicknames: tuple[str, ...] = ()
    picture: str = ""  # a drawing of the board's, an emoji, or the absolute path of an image; "" lets the board choose
    looks: tuple[str, ...] = ()  # in lower case, for "the green one" and "the one with claws"

    @property
    def id(self) -> str:
        return "-".join(self.name.lower().split())


@dataclass(frozen=True)
class Villain:
    name: str = "Mister Wobble"
    picture: str = ""  # an emoji; "" is the board's jelly


@dataclass(frozen=True)
class Theme:
    heroes: tuple[Hero, ...]  # indexed by face, so the wild is last
    team_tokens: tuple[int, ...] = TEAM_TOKENS
    villain: Villain = Villain()

    @property
    def wild(self) -> Hero:
        return self.heroes[WILD]

    def ids(self, faces: tuple[Face, ...]) -> list[str]:
        return [self.heroes[face].id for face in faces]
