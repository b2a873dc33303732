"""Circles: their state, and the look-ups that find them."""

import logging
from collections.abc import Iterable
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from engine.circle.model import Circle
from engine.circle.step import CircleStep
from storage import chronicle, talk
from storage.file import partings
from storage.file.database import Db

log = logging.getLogger(__name__)

_STATE = TypeAdapter(Circle)


class CircleCode(NamedTuple):
    circle: int
    admits: bool  # until a removal renews the link


def load(db: Db, circle: int | None) -> Circle | None:
    """One that cannot be read is logged, and counts as gone, so that its tables play on."""
    row = db.execute("SELECT state FROM circles WHERE id = ?", (circle,)).fetchone()
    try:
        return _STATE.validate_json(row[0]) if row else None
    except ValidationError:
        log.error("Circle %d cannot be read", circle)
        return None


def readable(db: Db, ids: Iterable[int]) -> list[Circle]:
    return [circle for each in ids if (circle := load(db, each))]


def unreadable(db: Db) -> list[int]:
    return [each for each in every(db) if load(db, each) is None]


def add(db: Db, code: str, game: str) -> int:
    """An empty one."""
    (number,) = db.execute("INSERT INTO circles (state) VALUES ('') RETURNING id").fetchone()
    _write(db, Circle(number, code, game), None)
    db.execute("INSERT INTO circle_codes VALUES (?, ?, 1)", (code, number))
    return int(number)


def save(db: Db, step: CircleStep, before: Circle) -> None:
    circle, gathering = step.circle, step.circle.gathering
    _write(db, circle, step.wake_at)
    if circle.code != before.code:
        db.execute("UPDATE circle_codes SET admits = 0 WHERE circle_id = ?", (circle.id,))
        db.execute("INSERT INTO circle_codes VALUES (?, ?, 1)", (circle.code, circle.id))
    if _roll(circle) != _roll(before):
        db.execute("DELETE FROM circle_people WHERE circle_id = ?", (circle.id,))
        rows = [(person, circle.id, person in circle.people) for person in circle.named]
        db.executemany("INSERT INTO circle_people VALUES (?, ?, ?)", rows)
        _note_partings(db, circle, before)
    if gathering and gathering.page:
        chronicle.note_who_came(db, gathering.page, gathering.came)
    if before.gathering and (gathering is None or gathering.began != before.gathering.began):
        talk.drop_of_gathering(db, circle.id)


def by_code(db: Db, code: str) -> CircleCode | None:
    sql = "SELECT circle_id, admits FROM circle_codes WHERE code = ?"
    row = db.execute(sql, (code,)).fetchone()
    return CircleCode(row[0], bool(row[1])) if row else None


def of_person(db: Db, person: int) -> list[int]:
    """Those of which they are a member, the oldest first."""
    return _ids(db, "SELECT circle_id FROM circle_people WHERE person_id = ? AND is_member", person)


def naming(db: Db, person: int) -> list[int]:
    return _ids(db, "SELECT circle_id FROM circle_people WHERE person_id = ?", person)


def of_group(db: Db, group: int) -> int | None:
    sql = "SELECT circle_id FROM circle_groups WHERE group_id = ?"
    return next(iter(_ids(db, sql, group)), None)


def groups(db: Db, circle: int) -> dict[int, str]:
    """Each with its messenger."""
    sql = "SELECT id, messenger FROM circle_groups JOIN chats ON id = group_id WHERE circle_id = ?"
    return dict(db.execute(sql, (circle,)).fetchall())


def set_group(db: Db, group: int, circle: int | None) -> None:
    db.execute("DELETE FROM circle_groups WHERE group_id = ?", (group,))
    if circle is not None:
        db.execute("INSERT INTO circle_groups VALUES (?, ?)", (group, circle))


def merge(db: Db, circle: int, into: int) -> None:
    """Its link, its groups and its chronicle go over, and the rest is dropped."""
    for table in ("circle_codes", "circle_groups", "gatherings", "chronicle", "shared_deals"):
        db.execute(f"UPDATE {table} SET circle_id = ? WHERE circle_id = ?", (into, circle))
    db.execute("DELETE FROM circles WHERE id = ?", (circle,))
    partings.note_merging(db, circle, into)


def due(db: Db, now: float, limit: int) -> list[int]:
    sql = "SELECT id FROM circles WHERE wake_at <= ? ORDER BY wake_at LIMIT ?"
    return _ids(db, sql, now, limit)


def put_off(db: Db, circle: int, until: float) -> None:
    db.execute("UPDATE circles SET wake_at = ? WHERE id = ?", (until, circle))


def every(db: Db) -> list[int]:
    return _ids(db, "SELECT id FROM circles ORDER BY 1")


def lapsed_guests(db: Db) -> list[int]:
    """Members who have no way left to come back."""
    return _ids(
        db,
        """SELECT DISTINCT person_id FROM circle_people WHERE is_member
           AND person_id NOT IN (SELECT person_id FROM accounts)
           AND person_id NOT IN (SELECT person_id FROM sessions)""",
    )


def _write(db: Db, circle: Circle, wake_at: float | None) -> None:
    state = _STATE.dump_json(circle).decode()
    db.execute(
        "UPDATE circles SET state = ?, wake_at = ? WHERE id = ?", (state, wake_at, circle.id)
    )


def _roll(circle: Circle) -> object:
    return circle.people, circle.removed, circle.named


def _note_partings(db: Db, circle: Circle, before: Circle) -> None:
    """Leaving is noted by whoever asks it, since a ban or a joining of accounts looks the same."""
    were_removed, are_removed = set(before.removed), set(circle.removed)
    for person in (set(circle.people) - set(before.people)) | (were_removed - are_removed):
        partings.take_back(db, circle.id, person)
    for person in are_removed - were_removed:
        partings.note(db, partings.Parting(circle.id, person, is_removed=True))


def _ids(db: Db, sql: str, *values: object) -> list[int]:
    return [row[0] for row in db.execute(sql, values)]
