"""The table of players and their records."""

from sqlite3 import Connection

from voicegame.family.roster import Roster
from voicegame.storage.database import Corrupt
from voicegame.storage.players_format import dumps, loads
from voicegame.storage.save_format import Damaged, TooNew


def stored_roster(db: Connection) -> Roster | None:
    """None in a new database."""
    row = db.execute("SELECT content FROM roster").fetchone()
    try:
        return loads(row[0]) if row else None
    except (Damaged, TooNew) as error:
        raise Corrupt from error


def put_roster(db: Connection, roster: Roster) -> None:
    db.execute("REPLACE INTO roster VALUES (1, ?)", (dumps(roster).encode(),))
