"""One source of faces: a seeded stream. The family's own dice are the other."""

from dataclasses import dataclass, replace
from hashlib import blake2b

from voicegame.rules.dice import DICE, FACES, Dice, Face
from voicegame.rules.events import Event
from voicegame.rules.game import Game
from voicegame.rules.moves import Move, Throw, play


@dataclass(frozen=True)
class Chance:
    """A position in an endless stream of faces. Going back to a position brings the same faces again."""

    seed: int
    loaded: Dice = ()
    position: int = 0

    def throw(self, count: int) -> tuple[Dice, "Chance"]:
        end = self.position + count
        return tuple(map(self._face, range(self.position, end))), replace(self, position=end)

    def shuffled(self, values: tuple[int, ...]) -> tuple[int, ...]:
        order = sorted(range(len(values)), key=lambda index: self._draw(f"pile {self.position} {index}"))
        return tuple(values[index] for index in order)

    def _face(self, position: int) -> Face:
        return self.loaded[position] if position < len(self.loaded) else self._draw(str(position)) % len(FACES)

    def _draw(self, label: str) -> int:
        # A hash, unlike `random`, gives a saved game the same dice under every Python.
        return int.from_bytes(blake2b(f"{self.seed} {label}".encode(), digest_size=8).digest())


def play_by_chance(game: Game, move: Move, chance: Chance) -> tuple[Game, tuple[Event, ...], Chance]:
    """Raises Forbidden."""
    faces, chance = chance.throw(DICE - len(move.kept) if isinstance(move, Throw) else 0)
    return *play(game, move, faces), chance
