"""What a restore must not undo, in a file beside the database that it leaves alone.

That is who was forgotten or banned, which accounts, sessions and subscriptions were given up, who
is no longer in which circle, and who wants no mail. The file holds only numbers, and keyed hashes
of banned accounts. Each row belongs to the club whose key it has, since another club in the same
place gives the same numbers to other people.
"""

import sqlite3
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

Db = sqlite3.Connection

ENDING = ".removals"
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS clubs (id INTEGER PRIMARY KEY, hash_key BLOB NOT NULL UNIQUE);
    CREATE TABLE IF NOT EXISTS removed (
        club INTEGER, kind TEXT, id INTEGER, PRIMARY KEY (club, kind, id)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS rulings (
        club INTEGER, id INTEGER, is_ban INTEGER, at REAL, PRIMARY KEY (club, id)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS banned_accounts (
        club INTEGER, id INTEGER, digest BLOB, PRIMARY KEY (club, id, digest)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS partings (club INTEGER, circle INTEGER, id INTEGER,
        is_removed INTEGER, PRIMARY KEY (club, circle, id)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS merged (
        club INTEGER, id INTEGER, kept INTEGER, PRIMARY KEY (club, id)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS joined (
        club INTEGER, id INTEGER, kept INTEGER, PRIMARY KEY (club, id)) WITHOUT ROWID"""
_MAIL = "mail"  # in a kind's place: the account stays, and its notices were stopped
CLUB = "(SELECT id FROM apart.clubs JOIN main.club USING (hash_key))"


class Kind(StrEnum):
    """The table that a row was removed from."""

    PERSON = "people"
    ACCOUNT = "accounts"
    SESSION = "sessions"
    SUBSCRIPTION = "subscriptions"


class Ruling(NamedTuple):
    person: int
    is_ban: bool  # or its lifting
    at: float


def file_of(database: Path) -> Path:
    return Path(f"{database.resolve()}{ENDING}")


def attach(db: Db, file: Path) -> None:
    """It is then written in the database's own transactions."""
    with closing(sqlite3.connect(file)) as apart:
        apart.executescript(_SCHEMA)
    db.execute("ATTACH ? AS apart", (str(file),))
    db.execute("PRAGMA apart.locking_mode = EXCLUSIVE")


def likeliest_key(file: Path) -> bytes | None:
    """Of the club that has most to keep here."""
    with closing(sqlite3.connect(file)) as apart:
        apart.executescript(_SCHEMA)
        row = apart.execute(
            """SELECT hash_key FROM clubs JOIN (
                   SELECT club FROM removed UNION ALL SELECT club FROM rulings) ON club = clubs.id
               GROUP BY 1 ORDER BY count(*) DESC"""
        ).fetchone()
    return row[0] if row else None


def note(db: Db, kind: str, row: int) -> None:
    db.execute(f"INSERT OR IGNORE INTO apart.removed VALUES ({CLUB}, ?, ?)", (kind, row))


def take_back(db: Db, kind: str, row: int) -> None:
    sql = f"DELETE FROM apart.removed WHERE club = {CLUB} AND kind = ? AND id = ?"
    db.execute(sql, (kind, row))


def note_mail(db: Db, account: int, is_wanted: bool) -> None:
    (take_back if is_wanted else note)(db, _MAIL, account)


def mail_stopped(db: Db) -> list[int]:
    sql = f"SELECT id FROM apart.removed WHERE club = {CLUB} AND kind = ?"
    return [row for (row,) in db.execute(sql, (_MAIL,))]


def note_ruling(db: Db, ruling: Ruling, digests: list[bytes]) -> None:
    db.execute(f"REPLACE INTO apart.rulings VALUES ({CLUB}, ?, ?, ?)", ruling)
    if not ruling.is_ban:
        sql = f"DELETE FROM apart.banned_accounts WHERE club = {CLUB} AND id = ?"
        db.execute(sql, (ruling.person,))
    sql = f"INSERT OR IGNORE INTO apart.banned_accounts VALUES ({CLUB}, ?, ?)"
    db.executemany(sql, [(ruling.person, digest) for digest in digests])


def note_joining(db: Db, dropped: int, kept: int) -> None:
    """A backup may still have them as two."""
    sql = f"UPDATE apart.joined SET kept = ? WHERE club = {CLUB} AND kept = ?"
    db.execute(sql, (kept, dropped))
    db.execute(f"REPLACE INTO apart.joined VALUES ({CLUB}, ?, ?)", (dropped, kept))


def catch_up(db: Db) -> None:
    """At each start: what either file knows of people, the other must allow for."""
    db.execute("INSERT OR IGNORE INTO apart.clubs SELECT NULL, hash_key FROM club")
    db.execute(
        f"""INSERT OR IGNORE INTO apart.removed SELECT {CLUB}, ?, id FROM people
            WHERE forgotten AND id NOT IN (SELECT id FROM apart.rulings WHERE club = {CLUB})""",
        (Kind.PERSON,),
    )
    # Two who are apart again both get what was done to them as one, and nothing later.
    apart_again = f"joined.club = {CLUB} AND joined.id IN (SELECT id FROM people)"
    for table, columns in (
        ("removed", "kind, joined.id"),
        ("rulings", "joined.id, is_ban, at"),
        ("partings", "circle, joined.id, is_removed"),
    ):
        which = f"AND kind = '{Kind.PERSON}'" if table == "removed" else ""
        db.execute(
            f"""REPLACE INTO apart.{table} SELECT joined.club, {columns}
                FROM apart.joined JOIN apart.{table} AS done
                ON done.club = joined.club AND done.id = kept WHERE {apart_again} {which}"""
        )
    db.execute(f"DELETE FROM apart.joined WHERE {apart_again}")
    # Someone who came after the backup is a bare number here, though not forgotten by choice.
    db.execute(
        f"INSERT OR IGNORE INTO people (id, forgotten) SELECT id, 1 FROM apart.rulings "
        f"WHERE club = {CLUB} AND is_ban"
    )
    db.execute(
        f"INSERT OR IGNORE INTO marked_accounts SELECT digest, id FROM apart.banned_accounts "
        f"WHERE club = {CLUB}"
    )


def highest(db: Db, kind: Kind) -> int:
    """No new row may be given a number that is listed here."""
    listed = [f"SELECT id FROM apart.removed WHERE club = {CLUB} AND kind = ?"]
    if kind is Kind.ACCOUNT:
        listed += [f"SELECT id FROM apart.removed WHERE club = {CLUB} AND kind = '{_MAIL}'"]
    if kind is Kind.PERSON:
        listed += [f"SELECT id FROM apart.rulings WHERE club = {CLUB}"]
        listed += [f"SELECT max(id, kept) FROM apart.joined WHERE club = {CLUB}"]
    (most,) = db.execute(f"SELECT max(id) FROM ({' UNION ALL '.join(listed)})", (kind,)).fetchone()
    return int(most or 0)


def come_back(db: Db, kind: Kind) -> list[int]:
    """Those that the database has again."""
    rows = db.execute(
        f"""SELECT id FROM apart.removed JOIN main.{kind} USING (id)
            WHERE club = {CLUB} AND kind = ? {"AND NOT forgotten" * (kind is Kind.PERSON)}""",
        (kind,),
    )
    return [row for (row,) in rows]


def rulings_undone(db: Db) -> list[Ruling]:
    rows = db.execute(
        f"""SELECT id, is_ban, rulings.at FROM apart.rulings LEFT JOIN bans ON person_id = id
            WHERE club = {CLUB} AND iif(is_ban, bans.at IS NULL, bans.at <= rulings.at)"""
    )
    return [Ruling(*row) for row in rows]
