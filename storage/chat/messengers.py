"""Each messenger's bot, cursor, heartbeat and count of calls."""

from datetime import UTC, datetime
from typing import NamedTuple

from storage import outages
from storage.file.database import Db


class Saved(NamedTuple):
    bot: str  # its name in links
    bot_id: str | None
    cursor: str | None


def note_update(db: Db, messenger: str, update: str, now: float) -> bool:
    """False if this update was handled before."""
    insert = "INSERT OR IGNORE INTO updates VALUES (?, ?, ?)"
    return bool(db.execute(insert, (messenger, update, now)).rowcount)


def register(db: Db, messenger: str) -> Saved:
    db.execute("INSERT OR IGNORE INTO messengers (name) VALUES (?)", (messenger,))
    sql = "SELECT bot, bot_id, cursor FROM messengers WHERE name = ?"
    return Saved(*db.execute(sql, (messenger,)).fetchone())


def set_bot(db: Db, messenger: str, bot_id: str, bot: str) -> None:
    db.execute("UPDATE messengers SET bot_id = ?, bot = ? WHERE name = ?", (bot_id, bot, messenger))


def forget_updates(db: Db, messenger: str) -> None:
    """Another bot numbers its own."""
    db.execute("DELETE FROM updates WHERE messenger = ?", (messenger,))
    set_cursor(db, messenger, None)


def set_cursor(db: Db, messenger: str, cursor: str | None) -> None:
    db.execute("UPDATE messengers SET cursor = ? WHERE name = ?", (cursor, messenger))


def forget_cursors(db: Db) -> None:
    db.execute("UPDATE messengers SET cursor = NULL")


def beat(db: Db, messenger: str, now: float) -> None:
    """The messenger is heard: any outage is over."""
    db.execute("UPDATE messengers SET heartbeat = ? WHERE name = ?", (now, messenger))
    outages.end_for_messenger(db, messenger, now)


def set_problem(db: Db, messenger: str, problem: str) -> None:
    db.execute("UPDATE messengers SET trouble = ? WHERE name = ?", (problem, messenger))


def month_of(now: float) -> str:
    return f"{datetime.fromtimestamp(now, UTC):%Y-%m}"


def count_calls(db: Db, messenger: str, calls: int, now: float) -> int:
    """Add to this month's calls, and return their number."""
    (total,) = db.execute(
        "INSERT INTO api_calls VALUES (?, ?, ?) "
        "ON CONFLICT DO UPDATE SET calls = calls + excluded.calls RETURNING calls",
        (messenger, month_of(now), calls),
    ).fetchone()
    return int(total)
