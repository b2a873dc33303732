"""People, their settings, and forgetting them."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from engine.holidays import Holiday, Holidays
from engine.quiet import Hours
from storage import figures
from storage.file.database import Db


class Person(NamedTuple):
    id: int
    name: str
    forgotten: bool
    has_profile: bool
    app_language: str | None
    # Settings. None leaves each to the club.
    language: str | None
    zone: str | None
    quiet: Hours | None
    forced_moves: bool | None
    pictures: bool | None
    zone_asked: bool
    learned: frozenset[str]  # the games and kinds of decision that need no more guidance
    portrait: str | None  # None until they pick one
    holidays: Holidays


class Account(NamedTuple):
    """A way to prove who one is."""

    provider: str
    subject: str


_COLUMNS = """name, forgotten, has_profile, app_language, language, zone, quiet_from, quiet_until,
    forced_moves, pictures, zone_asked, learned, portrait, holidays"""
_TAKEN = TypeAdapter(tuple[Holiday, ...])


def get(db: Db, person: int) -> Person:
    return _person(
        db.execute(f"SELECT id, {_COLUMNS} FROM people WHERE id = ?", (person,)).fetchone()
    )


def is_known(db: Db, person: int) -> bool:
    sql = "SELECT 1 FROM people WHERE id = ? AND NOT forgotten"
    return db.execute(sql, (person,)).fetchone() is not None


def get_all(db: Db, ids: Iterable[int]) -> dict[int, Person]:
    wanted = tuple(ids)
    sql = f"SELECT id, {_COLUMNS} FROM people WHERE id IN ({', '.join('?' * len(wanted))})"
    return {row[0]: _person(row) for row in db.execute(sql, wanted).fetchall()}


def find(db: Db, account: Account) -> Person | None:
    row = db.execute(
        f"SELECT people.id, {_COLUMNS} FROM accounts JOIN people ON people.id = person_id "
        "WHERE provider = ? AND subject = ?",
        account,
    ).fetchone()
    return _person(row) if row else None


def add(db: Db, is_outsider: bool = False) -> Person:
    """A new guest."""
    sql = "INSERT INTO people (is_outsider) VALUES (?) RETURNING id"
    (person,) = db.execute(sql, (is_outsider,)).fetchone()
    return get(db, person)


def save(db: Db, old: Person, new: Person) -> None:
    if new != old:
        values = (
            *(new.name, new.forgotten, new.has_profile, new.app_language, new.language, new.zone),
            *(new.quiet or (None, None)),
            *(new.forced_moves, new.pictures, new.zone_asked, json.dumps(sorted(new.learned))),
            *(new.portrait, _TAKEN.dump_json(new.holidays.taken).decode()),
        )
        marks = ", ".join("?" * len(values))
        db.execute(f"UPDATE people SET ({_COLUMNS}) = ({marks}) WHERE id = ?", (*values, new.id))


def give_profile(db: Db, person: int) -> None:
    db.execute("UPDATE people SET has_profile = 1 WHERE id = ?", (person,))


def unsay(db: Db, person: int) -> set[int]:
    """Delete all their talk and warm words. Returns the tables at which they were said."""
    db.execute("DELETE FROM gathering_talk WHERE sender = ?", (person,))
    sql = "DELETE FROM {} WHERE sender = ? RETURNING table_id"
    gone = [db.execute(sql.format(kind), (person,)).fetchall() for kind in ("words", "talk")]
    return {table for rows in gone for (table,) in rows}


def forget(db: Db, person: int) -> None:
    """Leave only a bare id, for the seats in others' histories and the thanks they were given."""
    for table in ("accounts", "sessions", "chats", "whereabouts", "in_sight", "review_requests"):
        db.execute(f"DELETE FROM {table} WHERE person_id = ?", (person,))
    unsay(db, person)
    db.execute("DELETE FROM reports WHERE sender = ? AND accused IS NULL", (person,))
    db.execute("UPDATE reports SET sender = NULL WHERE sender = ?", (person,))
    db.execute("DELETE FROM thanks WHERE receiver = ?", (person,))
    for table in ("mutes", "talk_mutes"):
        db.execute(f"DELETE FROM {table} WHERE ? IN (person_id, muted)", (person,))
    db.execute("DELETE FROM tries WHERE person_id = ?", (person,))
    db.execute("UPDATE shared_deals SET giver = NULL WHERE giver = ?", (person,))
    figures.forget(db, person)
    db.execute("UPDATE finishers SET remembered = 0 WHERE person_id = ? AND remembered", (person,))
    db.execute("REPLACE INTO people (id, forgotten) VALUES (?, 1)", (person,))
    db.execute("INSERT OR IGNORE INTO erasures VALUES (?)", (person,))


def _person(row: tuple[Any, ...]) -> Person:
    person, name, forgotten, has_profile, app_language, language, zone, *rest = row
    quiet_from, quiet_until, forced_moves, pictures, zone_asked, learned, portrait, taken = rest
    return Person(
        person,
        name,
        bool(forgotten),
        bool(has_profile),
        app_language,
        language,
        zone,
        None if quiet_from is None else Hours(quiet_from, quiet_until),
        None if forced_moves is None else bool(forced_moves),
        None if pictures is None else bool(pictures),
        bool(zone_asked),
        _learned(learned),
        portrait,
        _holidays(taken),
    )


@lru_cache(maxsize=256)
def _learned(stored: str) -> frozenset[str]:
    return frozenset(json.loads(stored))


@lru_cache(maxsize=256)
def _holidays(stored: str) -> Holidays:
    return Holidays(_TAKEN.validate_json(stored))
