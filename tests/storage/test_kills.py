"""The real command, killed at random moments of many evenings in one home."""

import itertools
import random
import sys
import time
from collections import Counter

import pytest

from rigs.running import only, open_game, read_log
from tests.dialogue.family import Family
from tests.storage.homes import opened

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


def test_kills_lose_no_announced_move_and_double_no_record(tmp_path, runs):
    """Each evening goes on with the game of the last. Every other kill is aimed at the move that ends it."""
    chance, log, seen = random.Random(1), tmp_path / "log.jsonl", Counter()
    home = opened()
    for evening in range(runs(8, 200)):
        lines, states = rehearsed(home, seed=evening)
        last = len(lines) - 1 if evening % 2 else chance.randrange(len(lines))
        options = () if home.saved else ("--players", "2", "--names", "Ann,Ben", "--seed", str(evening))
        with open_game(log, *options) as game:
            took = [play(game, log, line) for line in lines[:last]]
            before = len(read_log(log))
            play(game, log, lines[last], seconds=chance.uniform(0, 1.2 * (took[-1] if took else 0.02)))
            game.kill()
        announced = bool(only(read_log(log)[before:], "rolled", "scored", "team", "tiebreak", "game_over"))
        home = opened()
        stored = (home.saved, home.settings.roster)
        assert stored in states[last + announced : last + 2]
        assert home.notices == [] and len(home.games.listed) == bool(home.saved)
        seen["announced" if announced else "lost unannounced" if stored == states[last] else "saved unannounced"] += 1
        seen["games ended"] += stored == states[-1]
        assert sum(player.wins for player in home.settings.roster.players) == seen["games ended"]
    print(dict(seen))


def rehearsed(home, seed):
    """Lines that finish the game, and what must be stored before the first and after each."""
    if home.saved:
        family = Family(settings=home.settings, saved=home.saved)
    else:
        family = Family(2, seed=seed, names=("Ann", "Ben"), settings=home.settings)
    script = itertools.chain(["yes"] * bool(home.saved), itertools.cycle(["roll", "roll", "roll", "roll", "yes"]))
    lines, states = [], []
    while True:
        match = family.conversation.shown_match
        states.append((match if match.unfinished else None, family.conversation.settings.roster))
        if family.over:
            return lines, states
        lines.append(next(script))
        family.say(lines[-1])


def play(game, log, line, seconds=None):
    """Waits for so long, or else for the answer. Gives the time taken."""
    waits, began = log.read_bytes().count(b'"waiting"'), time.monotonic()
    game.stdin.write(f"{line}\n".encode())
    game.stdin.flush()
    time.sleep(seconds or 0)
    while seconds is None and log.read_bytes().count(b'"waiting"') == waits:
        assert game.poll() is None
        time.sleep(0.001)
    return time.monotonic() - began
