"""Web sessions. Only a token's digest is stored."""

import hashlib
import secrets
from typing import NamedTuple

from storage.database import Db


class Session(NamedTuple):
    digest: bytes
    person: int
    expires: float


def begin(db: Db, person: int, now: float, life: float) -> str:
    token = secrets.token_urlsafe(32)
    db.execute(
        "INSERT INTO sessions VALUES (?, ?, ?, ?)", (_digest(token), person, now, now + life)
    )
    return token


def find(db: Db, token: str, now: float) -> Session | None:
    sql = "SELECT digest, person_id, expires FROM sessions WHERE digest = ? AND expires > ?"
    row = db.execute(sql, (_digest(token), now)).fetchone()
    return Session(*row) if row else None


def prolong(db: Db, session: Session, expires: float) -> None:
    db.execute("UPDATE sessions SET expires = ? WHERE digest = ?", (expires, session.digest))


def has_any(db: Db, person: int, now: float) -> bool:
    sql = "SELECT 1 FROM sessions WHERE person_id = ? AND expires > ?"
    return db.execute(sql, (person, now)).fetchone() is not None


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()
