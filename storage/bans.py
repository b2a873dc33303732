"""Who is banned. A ban outlasts /forget as keyed hashes of the person's accounts."""

import hmac

from storage.file import removals
from storage.file.database import Db
from storage.file.removals import Ruling
from storage.people import Account


def add(db: Db, person: int, now: float) -> None:
    db.execute("INSERT OR IGNORE INTO bans VALUES (?, ?)", (person, now))
    keep_apart(db, person)


def remove(db: Db, person: int, now: float) -> None:
    db.execute("DELETE FROM bans WHERE person_id = ?", (person,))
    removals.note_ruling(db, Ruling(person, False, now), [])


def keep_apart(db: Db, person: int) -> None:
    """With every account that it covers, since a backup may know none of them."""
    (at,) = db.execute("SELECT at FROM bans WHERE person_id = ?", (person,)).fetchone()
    held = db.execute("SELECT provider, subject FROM accounts WHERE person_id = ?", (person,))
    digests = [_digest(db, Account(*row)) for row in held.fetchall()]
    given_up = db.execute("SELECT digest FROM marked_accounts WHERE person_id = ?", (person,))
    removals.note_ruling(db, Ruling(person, True, at), digests + [row[0] for row in given_up])


def has(db: Db, person: int | None) -> bool:
    return bool(db.execute("SELECT 1 FROM bans WHERE person_id = ?", (person,)).fetchone())


def everyone(db: Db) -> list[int]:
    """The latest first."""
    return [person for (person,) in db.execute("SELECT person_id FROM bans ORDER BY at DESC")]


def mark(db: Db, account: Account, person: int) -> None:
    """They are giving up this account. Unless they are banned or reported, nothing is kept."""
    db.execute(
        "REPLACE INTO marked_accounts SELECT ?1, ?2 WHERE ?2 IN (SELECT person_id FROM bans) "
        "OR EXISTS (SELECT 1 FROM reports WHERE accused = ?2)",
        (_digest(db, account), person),
    )


def can_be_known(db: Db, person: int) -> bool:
    """Someone forgotten, should they come back."""
    sql = "SELECT 1 FROM marked_accounts WHERE person_id = ?"
    return bool(db.execute(sql, (person,)).fetchone())


def former_owner(db: Db, account: Account) -> int | None:
    sql = "SELECT person_id FROM marked_accounts WHERE digest = ?"
    row = db.execute(sql, (_digest(db, account),)).fetchone()
    return int(row[0]) if row else None


def hand_over_reports(db: Db, former: int, person: int) -> None:
    """Someone who was reported has come back under a new number."""
    db.execute("UPDATE reports SET accused = ? WHERE accused = ?", (person, former))


def _digest(db: Db, account: Account) -> bytes:
    (key,) = db.execute("SELECT hash_key FROM club").fetchone()
    return hmac.digest(key, ":".join(account).encode(), "sha256")
