"""The table of examples of players' speech. It has rows only for those whose voice a parent has chosen to keep."""

import contextlib
import hashlib
import sqlite3
from dataclasses import replace
from sqlite3 import Connection

from voicegame.commands.examples import MOST_EXAMPLES, Example
from voicegame.family.learned import Learned
from voicegame.family.player import Player
from voicegame.family.roster import Roster

MARK = "voiceprint"  # in every row, so that a deletion can tell which files that were set aside hold any


def with_stored_examples(db: Connection, player: Player) -> Player:
    query = "SELECT id, words, imprint, sure FROM examples WHERE player = ? ORDER BY rowid DESC LIMIT ?"
    rows = db.execute(query, (player.name.casefold(), MOST_EXAMPLES)).fetchall() if player.keeps_voice else []
    found = [(key, Example(words, imprint, bool(sure))) for key, words, imprint, sure in reversed(rows)]
    return replace(player, learned=Learned(tuple(example for key, example in found if key == _id(example))))


def put_examples(db: Connection, roster: Roster) -> None:
    """Writes only what has changed."""
    kept = [player for player in roster.players if player.keeps_voice]
    wanted = {(player.name.casefold(), _id(each)): each for player in kept for each in player.learned.examples}
    stored = set(db.execute("SELECT player, id FROM examples"))
    db.executemany("DELETE FROM examples WHERE player = ? AND id = ?", stored - wanted.keys())
    rows = [(*key, each.words, each.sure, each.imprint) for key, each in wanted.items() if key not in stored]
    db.executemany("INSERT INTO examples VALUES (?, ?, ?, ?, ?)", rows)


def without_examples(database: bytes) -> bytes:
    """For a backup, which leaves the machine and which no later deletion can reach."""
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(database)
        db.executescript("PRAGMA temp_store = MEMORY; DELETE FROM examples; VACUUM")
        return db.serialize()


def _id(example: Example) -> str:
    """It is also a checksum: a damaged example is left out, and is soon learned again."""
    content = example.imprint if isinstance(example.imprint, bytes) else b""
    return f"-{MARK}-{hashlib.sha256(repr((example.words, example.sure)).encode() + content).hexdigest()[:16]}"
