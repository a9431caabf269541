"""How often a child who takes the narrator's advice beats each robot, and how long a hint takes."""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Sequence

from voicegame.rules.chance import Chance, play_by_chance
from voicegame.rules.game import MAX_PLAYERS, TEAM_TOKENS, Game
from voicegame.rules.house_rules import HouseRules
from voicegame.rules.moves import Move, Throw
from voicegame.strategy.plain import plain_move
from voicegame.strategy.robot import clever_move, gentle_move

Player = Callable[[Game], Move]
ROBOTS: dict[str, Player] = {"gentle": gentle_move, "clever": clever_move}
# How many children, whether the players take turns to start, and whether turns are equal.
EVENINGS = {
    "one child, who always starts": (1, False, False),
    "one child, taking turns to start": (1, True, False),
    "one child, taking turns to start, equal turns": (1, True, True),
    "two children, taking turns to start, equal turns": (2, True, True),
    "three children, taking turns to start, equal turns": (3, True, True),
}


def child(game: Game) -> Move:
    return plain_move(game)[0] if game.rolls else Throw()


def play_out(players: Sequence[Player], seed: int, starter: int = 0, equal_turns: bool = False) -> Game:
    chance = Chance(seed)
    game = Game(len(players), chance.shuffled(TEAM_TOKENS), HouseRules(equal_turns), player=starter, starter=starter)
    while not game.over:
        game, _, chance = play_by_chance(game, players[game.player](game), chance)
    return game


def childrens_wins(robot: Player, evening: tuple[int, bool, bool], games: int, seed: int) -> int:
    children, rotates, equal_turns = evening
    players = [*[child] * children, robot]
    return sum(
        play_out(players, seed + number, number % len(players) if rotates else 0, equal_turns).winner != children
        for number in range(games)
    )


def wilson_interval(won: int, games: int) -> tuple[float, float]:
    z = statistics.NormalDist().inv_cdf(0.975)
    middle, reach = won + z * z / 2, z * math.sqrt(won * (games - won) / games + z * z / 4)
    return (middle - reach) / (games + z * z), (middle + reach) / (games + z * z)


def hint_times(games: int, seed: int) -> list[float]:
    """In milliseconds, for every hint of games with 2, 3, 4 and 1 players in turn. The first finds no table built."""
    times = []

    def timed(game: Game) -> Move:
        start = time.perf_counter()
        move = clever_move(game)
        if game.rolls:
            times.append(1000 * (time.perf_counter() - start))
        return move

    for number in range(games):
        players = (number + 1) % MAX_PLAYERS + 1
        play_out([timed] * players, seed + number)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each robot and evening; 0 times the hints only")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    times = hint_times(100, options.seed)
    usual = statistics.quantiles(times, n=100)
    print(f"{len(times)} hints, in ms: first {times[0]:.1f}, p50 {usual[49]:.1f}, ", end="")
    print(f"p99 {usual[98]:.1f}, longest {max(times):.1f}", flush=True)
    for name, robot in ROBOTS.items() if options.games > 0 else ():
        for label, evening in EVENINGS.items():
            won = childrens_wins(robot, evening, options.games, options.seed)
            low, high = wilson_interval(won, options.games)
            print(f"{name}, {label}: beaten in {won / options.games:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main()
