"""Browsers that take Web Push, each through one session, and the club's keys for it."""

import secrets
from collections.abc import Collection
from typing import NamedTuple

from storage.file import removals
from storage.file.database import Db


class Browser(NamedTuple):
    """What a browser gives when it subscribes. Whoever has all three can write to it."""

    endpoint: str
    public_key: bytes
    secret: bytes


class Subscription(NamedTuple):
    id: int
    person: int
    session: int
    browser: Browser
    has_worked: bool


_FROM = "FROM subscriptions JOIN sessions ON sessions.id = session_id"


def get(db: Db, subscription: int) -> Subscription | None:
    return next(iter(_found(db, "subscriptions.id = ?", subscription)), None)


def of_session(db: Db, session: int) -> Subscription | None:
    return next(iter(_found(db, "session_id = ?", session)), None)


def at_endpoint(db: Db, endpoint: str) -> Subscription | None:
    return next(iter(_found(db, "endpoint = ?", endpoint)), None)


def of_people(db: Db, people: Collection[int]) -> list[Subscription]:
    """The oldest first."""
    return _found(db, f"person_id IN ({', '.join('?' * len(people))})", *people)


def everyone(db: Db) -> list[int]:
    return [person for (person,) in db.execute(f"SELECT DISTINCT person_id {_FROM}")]


def expired(db: Db, now: float) -> list[Subscription]:
    return _found(db, "expires < ?", now)


def put(db: Db, session: int, browser: Browser) -> int:
    """One that takes the place of the session's last keeps its number, and all that it is owed."""
    row = db.execute(
        """INSERT INTO subscriptions VALUES (NULL, ?1, ?2, ?3, ?4, 0) ON CONFLICT (session_id)
           DO UPDATE SET (endpoint, public_key, secret) = (?2, ?3, ?4),
           has_worked = has_worked AND endpoint = ?2 RETURNING id""",
        (session, *browser),
    ).fetchone()
    return int(row[0])


def note_working(db: Db, endpoint: str) -> None:
    sql = "UPDATE subscriptions SET has_worked = 1 WHERE endpoint = ? AND NOT has_worked"
    db.execute(sql, (endpoint,))


def move(db: Db, subscription: int, session: int) -> None:
    db.execute("UPDATE subscriptions SET session_id = ? WHERE id = ?", (session, subscription))


def remove(db: Db, subscription: int) -> None:
    db.execute("DELETE FROM subscriptions WHERE id = ?", (subscription,))
    removals.note(db, removals.Kind.SUBSCRIPTION, subscription)


def come_back(db: Db) -> list[Subscription]:
    """Those that were ended, alone or with their session, and that a backup has brought back."""
    alone = (get(db, each) for each in removals.come_back(db, removals.Kind.SUBSCRIPTION))
    others = (of_session(db, each) for each in removals.come_back(db, removals.Kind.SESSION))
    return [*filter(None, (*alone, *others))]


def keep_players_signed_in(db: Db, now: float, at_most: float) -> None:
    """Whoever goes from a push straight to their table does nothing that prolongs a session."""
    db.execute(
        """UPDATE sessions SET expires = :now + min(life, :most)
           WHERE id IN (SELECT session_id FROM subscriptions)
           AND expires < :now + min(life, :most) / 2
           AND EXISTS (SELECT 1 FROM seatings JOIN open_tables USING (table_id)
               WHERE seatings.person_id = sessions.person_id AND until IS NULL AND NOT finished)""",
        {"now": now, "most": at_most},
    )


def has_lapsed(db: Db, person: int) -> bool:
    """Not while push is off, when they could do nothing about it."""
    sql = "SELECT 1 FROM people, club WHERE id = ? AND push_lapsed AND push_key NOT NULL"
    return bool(db.execute(sql, (person,)).fetchone())


def set_lapsed(db: Db, person: int, has_lapsed: bool) -> None:
    db.execute("UPDATE people SET push_lapsed = ? WHERE id = ?", (has_lapsed, person))


def club_secret(db: Db) -> bytes:
    """It is made once: every subscription is tied to it."""
    sql = "UPDATE club SET push_secret = coalesce(push_secret, ?) RETURNING push_secret"
    return bytes(db.execute(sql, (secrets.token_bytes(32),)).fetchone()[0])


def club_key(db: Db) -> str | None:
    """None while push is off."""
    key: str | None = db.execute("SELECT push_key FROM club").fetchone()[0]
    return key


def set_club_key(db: Db, key: str | None) -> None:
    db.execute("UPDATE club SET push_key = ?", (key,))


def _found(db: Db, which: str, *values: object) -> list[Subscription]:
    columns = "subscriptions.id, person_id, session_id, endpoint, public_key, secret, has_worked"
    rows = db.execute(f"SELECT {columns} {_FROM} WHERE {which} ORDER BY 1", values)
    return [Subscription(row[0], row[1], row[2], Browser(*row[3:6]), bool(row[6])) for row in rows]
