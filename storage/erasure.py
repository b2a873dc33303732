"""Getting what was forgotten out of the database's files, and not only out of its rows."""

import sqlite3

# All the tables that hold a name, an account or a person's words.
_PERSONAL = ("people", "accounts", "sessions", "chats", "words", "talk", "drafts")


def scrub(db: sqlite3.Connection) -> bool:
    """Outside any transaction. False if a reader kept the write-ahead log from being emptied."""
    if db.execute("SELECT 1 FROM erasures").fetchone():
        _rewrite(db)
    return not db.execute("PRAGMA main.wal_checkpoint(TRUNCATE)").fetchone()[0]


def _rewrite(db: sqlite3.Connection) -> None:
    """secure_delete wipes a deleted row, but not the copies left when its page was once split.

    VACUUM would wipe them too, but it copies every game ever played.
    """
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        db.execute("BEGIN IMMEDIATE")
        with db:
            for table in _PERSONAL:
                db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
                db.execute(f"DELETE FROM {table}")
                db.execute(f"INSERT INTO {table} SELECT * FROM kept")
                db.execute("DROP TABLE kept")
            db.execute("DELETE FROM erasures")
    finally:
        db.execute("PRAGMA foreign_keys = ON")
