"""Web sessions. Only a token's digest is stored."""

import hashlib
import secrets
from typing import NamedTuple

from storage.file import removals
from storage.file.database import Db

# A Mini App begins one at each launch, so those that came by one account are kept to this many.
MOST_ALIKE = 10


class Session(NamedTuple):
    id: int
    person: int
    account: int | None
    device: str
    began: float
    life: float
    expires: float


_SELECT = "SELECT id, person_id, account_id, device, began, life, expires FROM sessions"


def begin(db: Db, person: int, account: int | None, device: str, now: float, life: float) -> str:
    token = secrets.token_urlsafe(32)
    db.execute(
        "INSERT INTO sessions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        (digest_of(token), person, account, device, now, life, now + life),
    )
    db.execute(
        "DELETE FROM sessions WHERE id IN (SELECT id FROM sessions "
        "WHERE account_id = ? AND life = ? AND id NOT IN (SELECT session_id FROM subscriptions) "
        "ORDER BY expires DESC LIMIT -1 OFFSET ?)",
        (account, life, MOST_ALIKE),
    )
    return token


def find(db: Db, token: str, now: float) -> Session | None:
    sql = f"{_SELECT} WHERE digest = ? AND expires > ?"
    row = db.execute(sql, (digest_of(token), now)).fetchone()
    return Session(*row) if row else None


def of_person(db: Db, person: int, now: float) -> list[Session]:
    """The latest first."""
    sql = f"{_SELECT} WHERE person_id = ? AND expires > ? ORDER BY id DESC"
    return [Session(*row) for row in db.execute(sql, (person, now))]


def prolong(db: Db, session: int, expires: float) -> None:
    db.execute("UPDATE sessions SET expires = ? WHERE id = ?", (expires, session))


def detach(db: Db, session: int) -> None:
    """So that it outlasts the account by which it came."""
    db.execute("UPDATE sessions SET account_id = NULL WHERE id = ?", (session,))


def end(db: Db, person: int, session: int | None) -> None:
    """With None, all of theirs."""
    sql = "DELETE FROM sessions WHERE person_id = ?1 AND (?2 IS NULL OR id = ?2) RETURNING id"
    for (ended,) in db.execute(sql, (person, session)).fetchall():
        removals.note(db, removals.Kind.SESSION, ended)


def end_again(db: Db) -> None:
    """Those that a backup has brought back."""
    ended = removals.come_back(db, removals.Kind.SESSION)
    db.executemany("DELETE FROM sessions WHERE id = ?", [(session,) for session in ended])


def digest_of(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()
