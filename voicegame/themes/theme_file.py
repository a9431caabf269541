"""Reads a theme file: six names, each followed by its own details."""

import re
from dataclasses import replace
from pathlib import Path

from voicegame.problem import Problem
from voicegame.rules.dice import FACES
from voicegame.rules.game import TEAM_TOKENS
from voicegame.textfile import FileLine, excerpt, folded, is_newer, items, known_key, read_lines, unquoted
from voicegame.themes.details import (
    named_hero,
    plain,
    team_tokens,
    villain_name,
    villain_picture,
    with_looks,
    with_nicknames,
    with_plural,
)
from voicegame.themes.looks import with_usual_looks
from voicegame.themes.picture import checked_picture
from voicegame.themes.theme import Hero, Theme, Villain

VERSION = 3  # version 1 has no looks, and version 2 no villain

_KEYS = ("name", "hero", "heroes", "wild", "plural", "nicknames", "looks", "picture", "team tokens", "version")
_VILLAIN = {"villain": ("name", villain_name), "villain picture": ("picture", villain_picture)}
_BULLET = re.compile(r"^(?:[-*\u2022\u2013\u2014]|\d[.)]) ")
_WILD_NOTE = re.compile(r" ?\((?:the )?wild\)$", re.IGNORECASE)
_LOST_COLON = re.compile(r"(plural|nicknames?|picture|team tokens|version) ", re.IGNORECASE)


def read_theme(path: Path) -> Theme:
    lines = [line for line in read_lines(path) if not line.blank]
    draft = _Draft(path.parent.resolve())
    # The version first: a newer file's other lines may mean nothing to this release.
    for line in sorted(lines, key=lambda line: folded(line.key or "") != "version"):
        try:
            draft.take(line)
        except Problem as problem:
            raise line.fault(path, problem) from None
    if len(draft.heroes) < len(FACES):
        found = f"only {draft.listing()}" if draft.heroes else "no names"
        raise Problem(f"{path} has {found}. Write six names, one on each line, with the wild last.")
    return draft.theme()


def reads_as_written(name: str) -> bool:
    """Not so "1. Rex" or "Rex (wild)", which a file has for "Rex"."""
    return not (_BULLET.match(name) or _WILD_NOTE.search(name))


class _Draft:
    def __init__(self, folder: Path) -> None:
        self.heroes: list[Hero] = []
        self._folder = folder
        self._current: int | None = None  # the hero whose details follow
        self._wild: int | None = None
        self._team_tokens: tuple[int, ...] = TEAM_TOKENS
        self._villain = Villain()
        self._given: dict[tuple[str, int | None], int] = {}  # line numbers, by key and hero

    def theme(self) -> Theme:
        order = sorted(FACES, key=lambda place: place == self._wild)
        return with_usual_looks(Theme(tuple(self.heroes[place] for place in order), self._team_tokens, self._villain))

    def listing(self) -> str:
        return ", ".join(hero.name for hero in self.heroes)

    def take(self, line: FileLine) -> None:
        if line.key is None and (start := _LOST_COLON.match(line.value)):
            raise Problem(f'a colon is missing. Write "{start[1].lower()}: ...", or put a name in quotes.')
        key = "name" if line.key is None else known_key(_BULLET.sub("", line.key), (*_KEYS, *_VILLAIN))
        if key == "version":
            if is_newer(line.value, VERSION):
                raise Problem(f"this theme is for a newer release (this one reads version {VERSION}). Update the game.")
        elif key == "team tokens":
            self._only_once(key, None, line)
            self._team_tokens = team_tokens(line.value) if line.value else TEAM_TOKENS
        elif key in _VILLAIN:
            self._only_once(key, None, line)
            field, read = _VILLAIN[key]
            self._villain = replace(self._villain, **{field: read(line.value)})
        elif key == "wild":
            self._take_wild(plain(unquoted(line.value)))
        elif key in ("name", "hero", "heroes"):
            self._take_names(items(_BULLET.sub("", line.value)))
        elif line.value:
            self._take_detail(key, line)

    def _take_names(self, names: list[str]) -> None:
        for name in map(plain, names):
            if _WILD_NOTE.search(name):
                self._take_wild(_WILD_NOTE.sub("", name))
            else:
                self._add(name)
        if len(names) > 1:
            self._current = None

    def _add(self, name: str) -> None:
        if len(self.heroes) == len(FACES):
            remedy = "Remove one, or put # before a line that is not a name."
            raise Problem(f"{excerpt(name)} is a seventh name, after {self.listing()}. {remedy}")
        self.heroes.append(named_hero(name, "the name", self.heroes))
        self._current = len(self.heroes) - 1

    def _take_wild(self, name: str) -> None:
        """`wild: Unicorn` names a new hero or one listed before; `wild: yes` marks the one above."""
        listed = [hero.name.lower() for hero in self.heroes]
        if name.lower() in ("no", "false"):
            return
        if self._wild is not None:
            raise Problem(f"{self.heroes[self._wild].name} is the wild already. Mark only one name as wild.")
        if name.lower() in listed:
            self._current = listed.index(name.lower())
        elif name.lower() not in ("yes", "true"):
            self._add(name)
        self._wild = self._owner("wild")

    def _take_detail(self, key: str, line: FileLine) -> None:
        place = self._owner(key)
        hero = self.heroes[place]
        if key == "nicknames":
            hero = with_nicknames(hero, line.value)
        elif key == "looks":
            hero = with_looks(hero, line.value)
        elif key == "plural":
            self._only_once(key, place, line)
            hero = with_plural(hero, line.value)
        else:
            self._only_once(key, place, line)
            hero = replace(hero, picture=checked_picture(unquoted(line.value), self._folder))
        self.heroes[place] = hero

    def _owner(self, key: str) -> int:
        if self._current is None:
            raise Problem(f'it is not clear whose "{key}" this is. Put it under a line that has just one name.')
        return self._current

    def _only_once(self, key: str, place: int | None, line: FileLine) -> None:
        if (first := self._given.setdefault((key, place), line.number)) != line.number:
            raise Problem(f'"{key}" was given already, on line {first}. Remove one of the two.')
