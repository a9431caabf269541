"""How often a family that takes the narrator's advice beats the villain, and what other paths would give."""

import argparse
from dataclasses import replace

from rigs.advised import advised_game
from voicegame.rules import villain
from voicegame.rules.game import MAX_PLAYERS, Game
from voicegame.rules.house_rules import HouseRules

AIM = (0.65, 0.85)


def furthest(game: Game) -> int:
    return max(villain.steps_taken(replace(game, tokens=game.tokens[:end])) for end in range(len(game.tokens) + 1))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--fit", action="store_true", help="print the share of wins for each length of path")
    options = parser.parse_args()
    if options.fit:
        villain.PATHS = villain.SHORT_PATHS = (99,) * MAX_PLAYERS
    missed = 0
    for short in (False, True):
        for players in range(1, MAX_PLAYERS + 1):
            rules = HouseRules(together=True, short_game=short)
            games = [advised_game(options.seed + game, players, rules) for game in range(options.games)]
            if options.fit:
                steps = list(map(furthest, games))
                shares = {path: sum(taken < path for taken in steps) / len(steps) for path in range(1, 30)}
                result = ", ".join(f"{path}: {share:.0%}" for path, share in shares.items() if 0.45 < share < 0.95)
            else:
                won = sum(bool(game.won) for game in games) / len(games)
                missed += not AIM[0] <= won <= AIM[1]
                result = f"{won:.1%} won, with a path of {villain.path(games[0])}"
            print(f"{'short' if short else 'full'} game of {players}: {result}")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
