"""Which message each screen is, in a file beside the database that a restore leaves alone.

A messenger does not list a bot's messages, so nothing else can find the screens that were sent
after a backup. The file holds only numbers, is never synced, and is no loss if it breaks.

It never grows in the database's own transaction. SQLite commits two files one after the other,
so a disk with no room for this one would report as failed the moves that it has already kept.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from storage.file.schema import create_private

ENDING = ".screens"
_SCHEMA = """CREATE TABLE IF NOT EXISTS {}.messages (
    chat_key INTEGER, table_id INTEGER, is_call INTEGER, message TEXT,
    PRIMARY KEY (chat_key, table_id, is_call)) WITHOUT ROWID"""
# A circle's screen stands under the negative of its number.
_TABLE = "coalesce(screens.table_id, -screens.circle_id)"
_KEYS = f"SELECT sent_key, {_TABLE}, is_call FROM screens JOIN chats ON chats.id = chat_id"
FORGET_THE_GONE = f"DELETE FROM sent.messages WHERE table_id NOT IN (SELECT {_TABLE} FROM screens)"
_THIS_SCREEN = f"""FROM sent.messages AS latest JOIN chats ON sent_key = chat_key
    WHERE chats.id = chat_id AND latest.table_id = {_TABLE}
    AND latest.is_call = screens.is_call"""


def attach(db: sqlite3.Connection, database: Path) -> None:
    file = Path(f"{database.resolve()}{ENDING}")
    if not _is_sound(file):
        file.unlink()
        _is_sound(file)
    db.execute("ATTACH ? AS sent", (str(file),))
    for pragma in ("synchronous = OFF", "journal_mode = MEMORY", "locking_mode = EXCLUSIVE"):
        db.execute(f"PRAGMA sent.{pragma}")
    db.execute("ATTACH ':memory:' AS noted")
    db.execute(_SCHEMA.format("noted"))


def note(db: sqlite3.Connection, screen: int, message: str | None) -> None:
    sql = f"REPLACE INTO noted.messages SELECT *, ? FROM ({_KEYS} WHERE screens.id = ?)"
    db.execute(sql, (message, screen))


def write_out(db: sqlite3.Connection) -> None:
    """Between transactions. What finds no room waits for the next time."""
    with suppress(sqlite3.Error):
        if db.execute("SELECT 1 FROM noted.messages").fetchone():
            db.execute("REPLACE INTO sent.messages SELECT * FROM noted.messages")
            db.execute("DELETE FROM noted.messages")


def follow(db: sqlite3.Connection) -> list[tuple[int, str]]:
    """Give each screen its latest message. Returns the chats and messages that belong to none."""
    db.execute(
        "UPDATE screens SET frozen = 0, sent_at = NULL, "
        f"message = (SELECT latest.message {_THIS_SCREEN}) "
        f"WHERE EXISTS (SELECT 1 {_THIS_SCREEN})"
    )
    strays = db.execute(
        "SELECT chats.id, message FROM sent.messages JOIN chats ON sent_key = chat_key "
        f"WHERE (chat_key, table_id, is_call) NOT IN ({_KEYS}) AND message IS NOT NULL"
    ).fetchall()
    db.execute(f"DELETE FROM sent.messages WHERE (chat_key, table_id, is_call) NOT IN ({_KEYS})")
    return strays


def _is_sound(file: Path) -> bool:
    create_private(file)
    try:
        with closing(sqlite3.connect(file, isolation_level=None)) as db:
            db.execute(_SCHEMA.format("main"))
            return bool(db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError:
        return False
