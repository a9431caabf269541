"""Deleting a theme and its photos. A photo that was only replaced stays while an unfinished game shows it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from voicegame.storage import games
from voicegame.storage.home import Home
from voicegame.storage.theme_shelf import ThemeShelf
from voicegame.table.match import Match
from voicegame.themes.loading import default_theme
from voicegame.themes.theme import Theme


def delete_theme(home: Home, key: str) -> Callable[[Theme], bool]:
    """Its games go on with the usual heroes. Gives the test of whether a game's theme was this one. Raises Problem."""
    shelf = ThemeShelf()
    themes = {each.key: each.theme for each in shelf.themes() if each.theme}
    doomed = themes.pop(key, None)
    others = {word for theme in themes.values() for word in _words(theme)}
    words = _words(doomed) if doomed else set()

    def was_this(theme: Theme) -> bool:
        """As it is now, or as it was before some of its names or photos were changed."""
        if doomed is None or theme in themes.values():
            return False
        own = _words(theme) & (words - others)
        return _names(theme) == _names(doomed) or bool(own & _photos(theme)) or len(own) > len(theme.heroes) // 2

    def without(match: Match) -> Match:
        usual = replace(default_theme(), team_tokens=match.theme.team_tokens)
        return replace(match, theme=usual) if was_this(match.theme) else match

    def delete(db: Connection) -> None:
        for word in words - others or words:
            games.rewrite(db, word, without)

    home.erase(delete, words - others)
    home.games.change_listed(without)
    with home.refusing():
        shelf.delete(key)
        remove_unused_photos(home)
    return was_this


def remove_unused_photos(home: Home) -> None:
    """Raises OSError or Damaged."""
    listed = {games.picture_file(hero) for game in home.games.listed for hero in game.match.theme.heroes}
    ThemeShelf().remove_unused_photos(
        lambda name: name in listed or bool(home.database.read(partial(games.mentioning, word=name)))
    )


def _names(theme: Theme) -> list[str]:
    return [hero.id for hero in theme.heroes]


def _photos(theme: Theme) -> set[str]:
    return {file for hero in theme.heroes if (file := games.picture_file(hero)) != hero.picture}


def _words(theme: Theme) -> set[str]:
    return {hero.name for hero in theme.heroes} | _photos(theme)
