"""Notices that wait to go to an address: a mailbox, or a browser's subscription to push."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from storage.addresses import Address, Way
from storage.file.database import Db


class PostRow(NamedTuple):
    id: int
    table_id: int | None
    kind: str
    details: str


class _Queue(NamedTuple):
    table: str
    column: str
    of_person: str  # the query for their addresses


_QUEUES = {
    Way.MAIL: _Queue("mail", "account_id", "SELECT id FROM accounts WHERE person_id = :person"),
    Way.PUSH: _Queue(
        "pushes",
        "subscription_id",
        "SELECT subscriptions.id FROM subscriptions JOIN sessions ON sessions.id = session_id "
        "WHERE person_id = :person",
    ),
}
_ALIKE = "table_id IS :table_id AND kind = :kind AND details = :details"


def add(db: Db, to: Address, table: int | None, notice: tuple[str, str], due: float) -> None:
    sql = f"INSERT INTO {_QUEUES[to.way].table} VALUES (NULL, ?, ?, ?, ?, ?)"
    db.execute(sql, (to.id, table, *notice, due))


def copy(db: Db, rows: Iterable[PostRow], to: Address, due: float) -> None:
    """Those that it is not owed already."""
    owed = {row[1:] for row in waiting(db, to)}
    for row in (row for row in rows if row[1:] not in owed):
        add(db, to, row.table_id, (row.kind, row.details), due)


def next_due(db: Db, way: Way, now: float, but: Collection[Address] = ()) -> Address | None:
    """The one that has waited longest."""
    table, column, _ = _QUEUES[way]
    rows = db.execute(f"SELECT {column} FROM {table} WHERE due <= ? ORDER BY due", (now,))
    return next((to for (number,) in rows if (to := Address(way, number)) not in but), None)


def waiting(db: Db, to: Address, due_by: float | None = None) -> list[PostRow]:
    table, column, _ = _QUEUES[to.way]
    sql = f"""SELECT id, table_id, kind, details FROM {table}
              WHERE {column} = ?1 AND (?2 IS NULL OR due <= ?2) ORDER BY id"""
    return [PostRow(*row) for row in db.execute(sql, (to.id, due_by))]


def addresses_of(db: Db, person: int) -> list[Address]:
    """All at which something could be waiting for them."""
    return [
        Address(way, number)
        for way in Way
        for (number,) in db.execute(_QUEUES[way].of_person, {"person": person})
    ]


def hold(db: Db, way: Way, rows: Iterable[PostRow], until: float) -> None:
    sql = f"UPDATE {_QUEUES[way].table} SET due = ? WHERE id = ?"
    db.executemany(sql, [(until, row.id) for row in rows])


def reconsider_held(db: Db, way: Way, now: float, person: int | None = None) -> None:
    """Quiet hours or the clock may have changed. Whatever is still too early is held again."""
    table, column, of_person = _QUEUES[way]
    theirs = "TRUE" if person is None else f"{column} IN ({of_person})"
    sql = f"UPDATE {table} SET due = min(due, :now) WHERE {theirs}"
    db.execute(sql, {"now": now, "person": person})


def drop(db: Db, way: Way, done: Iterable[PostRow]) -> None:
    db.executemany(f"DELETE FROM {_QUEUES[way].table} WHERE id = ?", [(row.id,) for row in done])


def drop_copies(db: Db, rows: Iterable[PostRow], at: Address) -> None:
    table, column, _ = _QUEUES[at.way]
    sql = f"DELETE FROM {table} WHERE {column} = :address AND {_ALIKE}"
    db.executemany(sql, [row._asdict() | {"address": at.id} for row in rows])
