"""Options that several subcommands share."""

import argparse

from voicegame.phrases.clashes import clashing_names
from voicegame.phrases.words import words_of
from voicegame.problem import Problem
from voicegame.themes.loading import SHIPPED, default_theme, load_theme, theme_from_names
from voicegame.themes.theme import Theme


def add_theme_options(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--heroes", metavar="A,B,C,D,E,WILD", help="play with six other names; the last is the wild")
    either.add_argument("--theme", metavar="NAME|FILE", help=f"{', '.join(SHIPPED)}, or a file with six names")


def chosen_theme(options: argparse.Namespace) -> Theme:
    if options.heroes is not None:
        return _without_clashes(theme_from_names(options.heroes), "--heroes")
    if options.theme is not None:
        return _without_clashes(load_theme(options.theme), options.theme)
    return default_theme()


def _without_clashes(theme: Theme, source: str) -> Theme:
    if clashes := clashing_names(theme) + _borrowed_plurals(theme):
        names = " or ".join(f'"{name}"' for name in dict.fromkeys(clashes))
        raise Problem(f"{source}: the game can't tell {names} from a command or from another hero. Use another name.")
    return theme


def _borrowed_plurals(theme: Theme) -> list[str]:
    """With a Cat and a Cats, the narrator's "two Cats" could mean either."""
    called = [{words_of(name) for name in (hero.name, hero.plural, *hero.nicknames)} for hero in theme.heroes]
    return [hero.plural for hero in theme.heroes if sum(words_of(hero.plural) in names for names in called) > 1]


def add_model_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", metavar="FOLDER", help="a Vosk model (default: $VOICEGAME_MODEL, or a download)")
