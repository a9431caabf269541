"""The villain of a game together, who sneaks towards the cake whenever a hero scores little. It is ours."""

from functools import reduce

from voicegame.rules.game import Game

STOPS_THE_VILLAIN = 4  # spaces; so does a team
LONGEST_STRIDE = 2
# Steps to the cake, for one to four players. benchmarks/together.py finds them.
PATHS: tuple[int, ...] = (3, 5, 9, 9)
SHORT_PATHS: tuple[int, ...] = (2, 3, 4, 5)


def stride(points: int) -> int:
    """A five sends the villain a step back."""
    return min(max(STOPS_THE_VILLAIN - points, -1), LONGEST_STRIDE)


def path(game: Game) -> int:
    return (SHORT_PATHS if game.rules.short_game else PATHS)[game.players - 1]


def steps_taken(game: Game) -> int:
    return reduce(lambda taken, token: max(taken + stride(token.space), 0), game.tokens, 0)


def steps_left(game: Game) -> int:
    """A path that is shortened in mid-game loses nobody the game."""
    return 0 if game.won is False else max(path(game) - steps_taken(game), 1)
