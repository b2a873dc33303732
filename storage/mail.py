"""Notices that wait to go by email."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.file.database import Db


class MailRow(NamedTuple):
    id: int
    table_id: int | None
    kind: str
    details: str


def add(db: Db, account: int, table: int | None, notice: tuple[str, str], due: float) -> None:
    db.execute("INSERT INTO mail VALUES (NULL, ?, ?, ?, ?, ?)", (account, table, *notice, due))


def next_due(db: Db, now: float) -> int | None:
    """The account that has waited longest."""
    sql = "SELECT account_id FROM mail WHERE due <= ? ORDER BY due LIMIT 1"
    row = db.execute(sql, (now,)).fetchone()
    return int(row[0]) if row else None


def waiting(db: Db, account: int) -> list[MailRow]:
    sql = "SELECT id, table_id, kind, details FROM mail WHERE account_id = ? ORDER BY id"
    return [MailRow(*row) for row in db.execute(sql, (account,))]


def hold(db: Db, account: int, until: float) -> None:
    db.execute("UPDATE mail SET due = ? WHERE account_id = ?", (until, account))


def reconsider_held(db: Db, now: float, person: int | None = None) -> None:
    """Quiet hours or the clock may have changed. Whatever is still too early is held again."""
    theirs = "account_id IN (SELECT id FROM accounts WHERE person_id = ?2)"
    db.execute(f"UPDATE mail SET due = min(due, ?1) WHERE ?2 IS NULL OR {theirs}", (now, person))


def drop(db: Db, done: Iterable[MailRow]) -> None:
    db.executemany("DELETE FROM mail WHERE id = ?", [(row.id,) for row in done])
