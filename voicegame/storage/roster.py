"""The table of players and their records."""

from dataclasses import replace
from sqlite3 import Connection

from voicegame.family.roster import Roster
from voicegame.storage.database import Corrupt
from voicegame.storage.examples import put_examples, with_stored_examples
from voicegame.storage.players_format import dumps, loads
from voicegame.storage.save_format import Damaged, TooNew


def stored_roster(db: Connection) -> Roster | None:
    """None in a new database."""
    row = db.execute("SELECT content FROM roster").fetchone()
    try:
        roster = loads(row[0]) if row else None
    except (Damaged, TooNew) as error:
        raise Corrupt from error
    return roster and replace(roster, players=tuple(with_stored_examples(db, each) for each in roster.players))


def put_roster(db: Connection, roster: Roster) -> None:
    db.execute("REPLACE INTO roster VALUES (1, ?)", (dumps(roster).encode(),))
    put_examples(db, roster)
