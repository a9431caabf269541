"""The database's tables. To change them, add a step; one that has been released is never edited.

The rows of a table with a `player` column, which holds a casefolded name, are renamed and deleted with that player.
"""

from sqlite3 import Connection

APPLICATION = int.from_bytes(b"Yatz")

STEPS = [
    """
    CREATE TABLE state (revision TEXT NOT NULL, latest_game TEXT);
    INSERT INTO state VALUES ('', NULL);
    CREATE TABLE roster (id INTEGER PRIMARY KEY CHECK (id = 1), content BLOB NOT NULL);
    CREATE TABLE games (
        id TEXT NOT NULL UNIQUE, place INTEGER PRIMARY KEY, played REAL NOT NULL, mentions TEXT NOT NULL,
        content BLOB NOT NULL
    );
    CREATE TABLE imported (file TEXT PRIMARY KEY);
    CREATE TABLE examples (
        player TEXT NOT NULL, id TEXT NOT NULL, words TEXT NOT NULL, sure INTEGER NOT NULL, imprint BLOB NOT NULL
    );
    """,
]


def migrate(db: Connection, version: int) -> None:
    """All the steps that are due, or none."""
    marks = f"PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {len(STEPS)}"
    db.executescript(f"BEGIN IMMEDIATE; {';'.join(STEPS[version:])}; {marks}; COMMIT;")


def rename_rows(db: Connection, old: str, new: str) -> None:
    """An empty name deletes them."""
    columns = "sqlite_master t, pragma_table_info(t.name) c"
    for (table,) in db.execute(f"SELECT t.name FROM {columns} WHERE c.name = 'player'").fetchall():
        if new:
            db.execute(f'UPDATE OR REPLACE "{table}" SET player = ? WHERE player = ?', (new.casefold(), old.casefold()))
        else:
            db.execute(f'DELETE FROM "{table}" WHERE player = ?', (old.casefold(),))
