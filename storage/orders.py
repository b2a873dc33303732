"""The command line's way to a running club, which alone may change tables and tell people."""

from typing import NamedTuple

from storage.file.database import Db


class OrderRow(NamedTuple):
    id: int
    kind: str
    details: str


def add(db: Db, kind: str, details: str) -> int:
    sql = "INSERT INTO orders VALUES (NULL, ?, ?, NULL) RETURNING id"
    return int(db.execute(sql, (kind, details)).fetchall()[0][0])


def waiting(db: Db) -> list[OrderRow]:
    sql = "SELECT id, kind, details FROM orders WHERE outcome IS NULL ORDER BY id"
    return [OrderRow(*row) for row in db.execute(sql)]


def set_outcome(db: Db, order: int, outcome: str) -> None:
    db.execute("UPDATE orders SET outcome = ?, details = '' WHERE id = ?", (outcome, order))


def outcome(db: Db, order: int) -> str | None:
    row = db.execute("SELECT outcome FROM orders WHERE id = ?", (order,)).fetchone()
    return row[0] if row else ""
