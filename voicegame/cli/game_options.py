"""The options that say which game to play."""

import argparse
import secrets

from voicegame.cli.options import add_theme_options, chosen_theme
from voicegame.dialogue.conversation import Start
from voicegame.family.lineup import Lineup
from voicegame.family.names import listed_names
from voicegame.problem import Problem
from voicegame.rules.chance import Chance
from voicegame.rules.dice import Dice
from voicegame.rules.game import MAX_PLAYERS
from voicegame.rules.house_rules import RULES
from voicegame.textfile import excerpt
from voicegame.themes.details import MOST_TEAM_TOKENS, TEAM_TOKEN_VALUES
from voicegame.themes.theme import Theme

MOST_DICE = 100_000


def add_game_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=int, metavar="N", help="start a new game for 1 to 4 people, with no set-up")
    parser.add_argument("--names", metavar="MAYA,DAD", help="what to call the players, in turn order")
    parser.add_argument(
        "--robot", action="store_true", help="start a new game with the robot, beside one to three people"
    )
    parser.add_argument("--equal-turns", action="store_true", default=None, help="play the last round out")
    parser.add_argument(
        "--real-dice", action=argparse.BooleanOptionalAction, help="throw your own dice, and tell the game (remembered)"
    )
    add_theme_options(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="make chance repeatable")
    parser.add_argument("--dice", metavar="A,B,...", help="the faces to come, in order")
    parser.add_argument("--team-tokens", metavar="3,5,...", help="the pile of team tokens, top first")


def chosen_start(options: argparse.Namespace) -> Start:
    theme = chosen_theme(options)
    names = () if options.names is None else listed_names(options.names, "--names")
    seed = secrets.randbits(48) if options.seed is None else options.seed
    chance, lineup = Chance(seed, _faces(options.dice, theme)), _lineup(options.players, options.robot, names)
    rules = {rule: given for rule in RULES if (given := getattr(options, rule, None)) is not None}
    return Start(theme, chance, lineup, names, _pile(options.team_tokens), rules)


def _lineup(people: int | None, robot: bool, names: tuple[str, ...]) -> Lineup | None:
    if people is None and not robot:
        return None
    people = 1 if people is None else people
    if not 1 <= people <= MAX_PLAYERS:
        raise Problem(f"--players is {excerpt(str(people))}, but the game is for 1 to {MAX_PLAYERS} people.")
    if robot and people == MAX_PLAYERS:
        raise Problem("--robot needs a seat, and there are four. Give --players 1, 2 or 3, or leave out --robot.")
    if len(names) > people:
        raise Problem(f"--names has {len(names)} names for {people} playing. Give fewer names, or more --players.")
    return Lineup(people, robot, names)


def _faces(given: str | None, theme: Theme) -> Dice:
    ids = [hero.id for hero in theme.heroes]
    wanted = ["-".join(name.lower().split()) for name in _items(given)]
    if len(wanted) > MOST_DICE:
        raise Problem(f"--dice has {len(wanted)} faces. Give at most {MOST_DICE}.")
    for name in wanted:
        if name not in ids:
            raise Problem(f"--dice has {excerpt(name)}, which is not a face. Use these: {', '.join(ids)}.")
    return tuple(map(ids.index, wanted))


def _pile(given: str | None) -> tuple[int, ...] | None:
    if given is None:
        return None
    values, allowed = _items(given), [str(value) for value in TEAM_TOKEN_VALUES]
    if len(values) > MOST_TEAM_TOKENS or not set(values) <= set(allowed):
        raise Problem(
            f"--team-tokens is {excerpt(given)}. "
            f"Give at most {MOST_TEAM_TOKENS} numbers from 1 to {TEAM_TOKEN_VALUES[-1]}, like 3,5,4."
        )
    return tuple(map(int, values))


def _items(given: str | None) -> list[str]:
    return [item.strip() for item in (given or "").split(",") if item.strip()]
