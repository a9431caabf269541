"""How often each robot beats a player who always keeps the most common hero, and how long a hint takes."""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Sequence

from voicegame.rules.chance import Chance, play_by_chance
from voicegame.rules.game import MAX_PLAYERS, TEAM_TOKENS, Game
from voicegame.rules.moves import Move
from voicegame.strategy.robot import clever_move, gentle_move, most_common_move

Player = Callable[[Game], Move]
ROBOTS: dict[str, Player] = {"clever": clever_move, "gentle": gentle_move}


def play_out(players: Sequence[Player], seed: int, equal_turns: bool = False) -> Game:
    chance = Chance(seed)
    game = Game(len(players), chance.shuffled(TEAM_TOKENS), equal_turns)
    while not game.over:
        game, _, chance = play_by_chance(game, players[game.player](game), chance)
    return game


def wins(robot: Player, games: int, seed: int) -> int:
    """Each stream of dice is played twice, with the seats swapped."""
    won = 0
    for number in range(games):
        pair, seat = divmod(number, 2)
        players = [most_common_move, robot] if seat else [robot, most_common_move]
        won += play_out(players, seed + pair, equal_turns=True).winner == seat
    return won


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
    parser.add_argument("--games", type=int, default=10_000, help="for each robot; 0 times the hints only")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    times = hint_times(100, options.seed)
    usual = statistics.quantiles(times, n=100)
    print(f"{len(times)} hints, in ms: first {times[0]:.1f}, p50 {usual[49]:.1f}, ", end="")
    print(f"p99 {usual[98]:.1f}, longest {max(times):.1f}", flush=True)
    for name, robot in ROBOTS.items() if options.games > 0 else ():
        won = wins(robot, options.games, options.seed)
        low, high = wilson_interval(won, options.games)
        print(f"{name}: won {won} of {options.games}, {won / options.games:.1%} (95% interval {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
