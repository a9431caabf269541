"""The table of unfinished games. They are ordered by their last move, and no clock has a say in that."""

import contextlib
import json
import os
import re
from collections.abc import Callable, Container
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from voicegame.storage.database import Database
from voicegame.storage.folders import themes_folder
from voicegame.storage.save_format import Damaged, TooNew, dumps, loads
from voicegame.table.match import Match
from voicegame.table.old_game import OldGame
from voicegame.themes.theme import Hero

LISTED = 10  # old games, besides the latest


class GameList:
    """The newest games, as they will be after the next commit. The others are read only when somebody asks."""

    def __init__(self, database: Database) -> None:
        self.listed: list[OldGame] = []  # newest first
        self.more = False  # there may be older ones
        self._database = database
        self._seen: set[str] = set()

    def read_afresh(self, still_due: Container[object]) -> None:
        self.listed = [game for game in self.listed if game.id in still_due]
        self._seen, self.more = {game.id for game in self.listed}, True
        self.extend_to(LISTED + 1)

    def extend_to(self, count: int) -> list[OldGame]:
        """Gives those that are added. One that can't be read stays where it is, unlisted."""
        had = len(self.listed)
        with contextlib.suppress(OSError, Damaged):
            if self.more and count > had:
                ids = self._database.read(partial(_newest, count=len(self._seen) + count - had + 1))
                unseen = [game_id for game_id in ids if game_id not in self._seen]
                for game_id in unseen[: count - had]:
                    with contextlib.suppress(Damaged):
                        self.listed.append(self._database.read(partial(get, game_id=game_id)))
                    self._seen.add(game_id)
                self.more = len(unseen) > count - had
        return self.listed[had:]

    def put_first(self, game: OldGame) -> None:
        self._seen.add(game.id)
        self.listed = [game] * game.match.unfinished + [each for each in self.listed if each.id != game.id]

    def change_listed(self, change: Callable[[Match], Match]) -> None:
        self.listed = [replace(game, match=change(game.match)) for game in self.listed]


def put(db: Connection, game: OldGame, latest: bool = False) -> None:
    """As the newest. One that is over, or has not begun, is only taken out."""
    delete(db, game.id)
    if latest:
        db.execute("UPDATE state SET latest_game = ?", (game.id,))
    if game.match.unfinished:
        row = (game.id, game.played, *_columns(game.match))
        db.execute("INSERT INTO games (id, played, mentions, content) VALUES (?, ?, ?, ?)", row)


def delete(db: Connection, game_id: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def latest(db: Connection) -> str | None:
    """The id of the game that was on the table last."""
    game_id: str | None = db.execute("SELECT latest_game FROM state").fetchone()[0]
    return game_id


def _newest(db: Connection, count: int) -> list[str]:
    found = "SELECT place FROM games WHERE id = game.id"
    rows = db.execute(f"SELECT id, place IS ({found}) FROM games game ORDER BY place DESC LIMIT ?", (count,)).fetchall()
    if not all(in_the_index for _, in_the_index in rows) or len(set(rows)) < len(rows):
        raise Damaged
    return [game_id for game_id, _ in rows]


def get(db: Connection, game_id: str) -> OldGame:
    """Raises Damaged."""
    try:
        played, content = db.execute("SELECT played, content FROM games WHERE id = ?", (game_id,)).fetchone()
        return OldGame(game_id, float(played), with_pictures_here(loads(content)))
    except (TooNew, TypeError, ValueError) as error:
        raise Damaged from error


def mentioning(db: Connection, word: str) -> list[str]:
    """Those with a player, a hero or a picture's file of that name."""
    rows = db.execute("SELECT id FROM games WHERE instr(mentions, ?)", (json.dumps(word.casefold()),))
    return [game_id for (game_id,) in rows]


def rewrite(db: Connection, word: str, change: Callable[[Match], Match]) -> None:
    """Changes those that mention the word, and leaves them in their order."""
    for game_id in mentioning(db, word):
        try:
            columns = _columns(change(get(db, game_id).match))
        except Damaged:  # it can't be played, and would keep the word
            delete(db, game_id)
        else:
            db.execute("UPDATE games SET mentions = ?, content = ? WHERE id = ?", (*columns, game_id))


def picture_file(hero: Hero) -> str:
    return re.split(r"[\\/]", hero.picture)[-1]


def with_pictures_here(match: Match) -> Match:
    """A game from another computer, or from a folder that has moved, finds its pictures among our themes."""

    def here(hero: Hero) -> Hero:
        *elsewhere, rest = re.split(r"[\\/]themes[\\/]", hero.picture)
        path = themes_folder() / rest.replace("\\", "/")
        return replace(hero, picture=str(path)) if elsewhere and os.path.isfile(path) else hero  # noqa: PTH113

    return replace(match, theme=replace(match.theme, heroes=tuple(map(here, match.theme.heroes))))


def _columns(match: Match) -> tuple[str, bytes]:
    heroes = match.theme.heroes
    words = {*match.lineup.everybody, *(hero.name for hero in heroes), *map(picture_file, heroes)}
    return json.dumps(sorted(word.casefold() for word in words)), dumps(match).encode()
