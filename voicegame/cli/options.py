"""Options that several subcommands share."""

import argparse

from voicegame.themes.loading import default_theme, theme_from_names
from voicegame.themes.theme import Theme


def add_theme_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--heroes", metavar="A,B,C,D,E,WILD", help="play with six other names; the last is the wild")


def chosen_theme(options: argparse.Namespace) -> Theme:
    return default_theme() if options.heroes is None else theme_from_names(options.heroes)


def add_model_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", metavar="FOLDER", help="a Vosk model (default: $VOICEGAME_MODEL, or a download)")
