"""The dice and their faces."""

Face = int
Dice = tuple[Face, ...]

HEROES: tuple[Face, ...] = (0, 1, 2, 3, 4)
WILD: Face = 5
FACES = (*HEROES, WILD)
DICE = 5
