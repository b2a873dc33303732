"""Getting what was forgotten out of the database's files, and not only out of its rows.

secure_delete wipes a deleted row, but not the copies left when its page was once split. VACUUM
would wipe them too, but it copies every game ever played. So each personal table is written afresh.
"""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

Db = sqlite3.Connection

# All the tables that hold a name, an account or a player's words. Each has an integer `id`.
_PERSONAL = (
    *("people", "accounts", "sessions", "chats", "words", "talk", "drafts", "reports"),
    *("circles", "gathering_talk", "subscriptions"),
)
# A table with more rows than this is copied bit by bit, so that moves come in between.
ROWS_AT_ONCE = 20_000
_ROWS_A_STEP = 4_000
_UNDER_WAY = 0  # in `erasures`, for all who were there when this round began
_CHANGES = {"insert": ("new",), "update": ("old", "new"), "delete": ("old",)}


def is_due(db: Db) -> bool:
    return bool(db.execute("SELECT 1 FROM erasures").fetchone())


def steps(db: Db) -> Iterator[None]:
    """Outside any transaction. Other work may write wherever it pauses, and it may be cut off."""
    if not is_due(db):
        return
    with _transaction(db):
        db.execute("DELETE FROM erasures")
        db.execute("INSERT INTO erasures VALUES (?)", (_UNDER_WAY,))
    yield from _drop_the_spare(db)
    for table in _PERSONAL:
        if db.execute(f"SELECT 1 FROM {table} LIMIT 1 OFFSET {ROWS_AT_ONCE}").fetchone():
            yield from _rewrite_in_steps(db, table)
        else:
            _rewrite(db, table)
        yield
    db.execute("DELETE FROM erasures WHERE person_id = ?", (_UNDER_WAY,))


def empty_the_log(db: Db) -> bool:
    """False if a reader, such as a backup, is in the way. Moves must not wait for it."""
    (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 200")
    try:
        return not db.execute("PRAGMA main.wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience}")


def _rewrite(db: Db, table: str) -> None:
    with _transaction(db):
        db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
        db.execute(f"DELETE FROM {table}")
        db.execute(f"INSERT INTO {table} SELECT * FROM kept")
        db.execute("DROP TABLE kept")


def _rewrite_in_steps(db: Db, table: str) -> Iterator[None]:
    """Fills a spare table, which triggers keep in step, and then has the two change names."""
    with _transaction(db):
        sql = "SELECT sql FROM sqlite_schema WHERE tbl_name = ? AND sql NOT NULL ORDER BY type DESC"
        for (statement,) in db.execute(sql, (table,)).fetchall():
            db.execute(_for_the_spare(statement, table))
        _mirror(db, table)
        # Later rows are the triggers' business.
        after, (last,) = -1, db.execute(f"SELECT max(id) FROM {table}").fetchone()
    some = f"SELECT id FROM {table} WHERE id > ? AND id <= ? ORDER BY id LIMIT {_ROWS_A_STEP}"
    while ids := db.execute(some, (after, last)).fetchall():
        with _transaction(db):
            copy = f"INSERT OR IGNORE INTO spare SELECT * FROM {table} WHERE id BETWEEN ? AND ?"
            db.execute(copy, (*ids[0], *ids[-1]))
        (after,) = ids[-1]
        yield
    with _transaction(db):
        _end_mirror(db)
        counter = "(SELECT seq FROM sqlite_sequence WHERE name = ?)"
        db.execute(f"UPDATE sqlite_sequence SET seq = {counter} WHERE name = 'spare'", (table,))
        for old, new in ((table, "leaving"), ("spare", table), ("leaving", "spare")):
            db.execute(f"ALTER TABLE {old} RENAME TO {new}")
        _mirror(db, table)  # or the old rows' references would hold up other work
    yield from _drop_the_spare(db)


def _for_the_spare(statement: str, table: str) -> str:
    """An index cannot be renamed, so its name gains a final underscore, or loses it."""
    statement = re.sub(rf'(TABLE|ON) "?{table}\b"?', r"\1 spare", statement, count=1)
    return re.sub(r"(INDEX \w+?)(_?) ON", lambda m: f"{m[1]}{'' if m[2] else '_'} ON", statement)


def _mirror(db: Db, table: str) -> None:
    for change, rows in _CHANGES.items():
        body = [f"DELETE FROM spare WHERE id = {row}.id;" for row in rows]
        body += [f"INSERT INTO spare SELECT * FROM {table} WHERE id = new.id;"] * ("new" in rows)
        db.execute(
            f"CREATE TRIGGER spare_{change} AFTER {change} ON {table} BEGIN {''.join(body)} END"
        )


def _end_mirror(db: Db) -> None:
    for change in _CHANGES:
        db.execute(f"DROP TRIGGER spare_{change}")


def _drop_the_spare(db: Db) -> Iterator[None]:
    """Wiping all its pages at once would take as long as the copy that was avoided."""
    while db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'spare'").fetchone():
        with _transaction(db):
            some = f"SELECT id FROM spare ORDER BY id LIMIT {_ROWS_A_STEP}"
            if db.execute(f"DELETE FROM spare WHERE id IN ({some})").rowcount < _ROWS_A_STEP:
                _end_mirror(db)
                db.execute("DROP TABLE spare")
        yield


@contextmanager
def _transaction(db: Db) -> Iterator[None]:
    """With these two settings, what refers to a table neither follows its rows nor its name."""
    db.executescript("PRAGMA foreign_keys = OFF; PRAGMA legacy_alter_table = ON")
    try:
        db.execute("BEGIN IMMEDIATE")
        with db:
            yield
    finally:
        db.executescript("PRAGMA foreign_keys = ON; PRAGMA legacy_alter_table = OFF")
