"""Who may come into the club: members, outsiders, new guests, and invites to a closed club."""

import secrets
from typing import NamedTuple

from engine.times import HOUR
from storage.file.database import Db
from storage.sessions import digest_of


class Standing(NamedTuple):
    is_banned: bool
    is_outsider: bool
    active_at: float


def standing(db: Db, person: int) -> Standing | None:
    """None for someone unknown or forgotten."""
    row = db.execute(
        "SELECT id IN (SELECT person_id FROM bans), is_outsider, active_at FROM people "
        "WHERE id = ? AND NOT forgotten",
        (person,),
    ).fetchone()
    return Standing(*row) if row else None


def set_outsider(db: Db, person: int, is_outsider: bool) -> None:
    sql = "UPDATE people SET is_outsider = ?2 WHERE id = ?1 AND is_outsider != ?2"
    db.execute(sql, (person, is_outsider))


def note_active(db: Db, person: int, was: Standing, now: float) -> None:
    if abs(now - was.active_at) > HOUR:
        db.execute("UPDATE people SET active_at = ? WHERE id = ?", (now, person))


def takes_guests(db: Db) -> bool:
    return bool(db.execute("SELECT takes_guests FROM club").fetchone()[0])


def set_takes_guests(db: Db, on: bool) -> None:
    db.execute("UPDATE club SET takes_guests = ?", (on,))


def new_invite(db: Db, expires: float) -> str:
    secret = secrets.token_urlsafe(16)
    db.execute("INSERT INTO club_invites VALUES (?, ?)", (digest_of(secret), expires))
    return secret


def spend_invite(db: Db, secret: str, now: float) -> bool:
    sql = "DELETE FROM club_invites WHERE digest = ? AND expires > ?"
    return bool(db.execute(sql, (digest_of(secret), now)).rowcount)
