"""Feedback, and reports of a name or a line."""

from typing import NamedTuple

from storage.file.database import Db


class ReportRow(NamedTuple):
    sender: int | None
    accused: int | None  # None for feedback
    table_id: int | None
    name: str  # the accused's
    text: str
    at: float
    id: int = 0


_SELECT = f"SELECT {', '.join(ReportRow._fields)} FROM reports"


def add(db: Db, report: ReportRow) -> None:
    given = ReportRow._fields[:-1]
    sql = f"INSERT INTO reports ({', '.join(given)}) VALUES ({', '.join('?' * len(given))})"
    db.execute(sql, report[:-1])


def sent_by(db: Db, person: int, since: float) -> list[ReportRow]:
    rows = db.execute(f"{_SELECT} WHERE sender = ? AND at > ?", (person, since))
    return [ReportRow(*row) for row in rows]


def waiting(db: Db, most: int = -1, skip: int = 0) -> list[ReportRow]:
    """The oldest first."""
    rows = db.execute(f"{_SELECT} WHERE NOT is_done ORDER BY id LIMIT ? OFFSET ?", (most, skip))
    return [ReportRow(*row) for row in rows]


def count_waiting(db: Db) -> int:
    return int(db.execute("SELECT count(*) FROM reports WHERE NOT is_done").fetchone()[0])


def any_waiting(db: Db, since: float) -> bool:
    return bool(
        db.execute("SELECT 1 FROM reports WHERE NOT is_done AND at > ?", (since,)).fetchone()
    )


def count_against(db: Db, person: int) -> int:
    return int(
        db.execute("SELECT count(*) FROM reports WHERE accused = ?", (person,)).fetchone()[0]
    )


def set_done(db: Db, report: int) -> bool:
    sql = "UPDATE reports SET is_done = 1 WHERE id = ? AND NOT is_done"
    return bool(db.execute(sql, (report,)).rowcount)
