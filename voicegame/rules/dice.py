"""Faces, and the stream of chance that they are drawn from."""

from dataclasses import dataclass, replace
from hashlib import blake2b

Face = int
Dice = tuple[Face, ...]

HEROES: tuple[Face, ...] = (0, 1, 2, 3, 4)
WILD: Face = 5
FACES = (*HEROES, WILD)
DICE = 5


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
