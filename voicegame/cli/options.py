"""Options that several subcommands share."""

import argparse

from voicegame.commands.clashes import borrowed_plurals, clashing_names
from voicegame.problem import Problem
from voicegame.themes.loading import SHIPPED, default_theme, load_theme, theme_from_names
from voicegame.themes.theme import Theme


def add_theme_options(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--heroes", metavar="A,B,C,D,E,WILD", help="play with six other names; the last is the wild")
    either.add_argument("--theme", metavar="NAME|FILE", help=f"{', '.join(SHIPPED)}, or a file with six names")


def chosen_theme(options: argparse.Namespace) -> Theme:
    if options.heroes is not None:
        return without_clashes(theme_from_names(options.heroes), "--heroes")
    if options.theme is not None:
        return without_clashes(load_theme(options.theme), options.theme)
    return default_theme()


def without_clashes(theme: Theme, source: str) -> Theme:
    if clashes := clashing_names(theme) + borrowed_plurals(theme):
        names = " or ".join(f'"{name}"' for name in dict.fromkeys(clashes))
        raise Problem(f"{source}: the game can't tell {names} from a command or from another hero. Use another name.")
    return theme


def add_device_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mic", metavar="NAME", help="part of a microphone's name, or `default` (remembered)")
    parser.add_argument("--speaker", metavar="NAME", help="part of a loudspeaker's name, or `default` (remembered)")


def add_model_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", metavar="FOLDER", help="a Vosk model (default: $VOICEGAME_MODEL, or a download)")
