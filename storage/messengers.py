"""Each messenger's cursor, heartbeat, outages and count of calls."""

from datetime import UTC, datetime

from engine.table.step import Outage
from storage.database import Db

# Outages never overlap, or their time would be given back twice.
_LAST_ENDED = "coalesce((SELECT max(ended) FROM outages WHERE messenger = name), 0)"
_IS_UP = "NOT EXISTS (SELECT 1 FROM outages WHERE messenger = name AND ended IS NULL)"


def note_update(db: Db, messenger: str, update: str, now: float) -> bool:
    """False if this update was handled before."""
    insert = "INSERT OR IGNORE INTO updates VALUES (?, ?, ?)"
    return bool(db.execute(insert, (messenger, update, now)).rowcount)


def register(db: Db, messenger: str) -> tuple[str, str | None]:
    """The bot's name and the cursor, as last saved."""
    db.execute("INSERT OR IGNORE INTO messengers (name) VALUES (?)", (messenger,))
    bot, cursor = db.execute(
        "SELECT bot, cursor FROM messengers WHERE name = ?", (messenger,)
    ).fetchone()
    return bot, cursor


def set_bot(db: Db, messenger: str, bot: str) -> None:
    db.execute("UPDATE messengers SET bot = ? WHERE name = ?", (bot, messenger))


def set_cursor(db: Db, messenger: str, cursor: str | None) -> None:
    db.execute("UPDATE messengers SET cursor = ? WHERE name = ?", (cursor, messenger))


def beat(db: Db, messenger: str, now: float) -> None:
    """The messenger is heard: any outage is over."""
    db.execute("UPDATE messengers SET heartbeat = ? WHERE name = ?", (now, messenger))
    db.execute(
        "UPDATE outages SET ended = ? WHERE messenger = ? AND ended IS NULL", (now, messenger)
    )


def begin_outage(db: Db, messenger: str, now: float) -> None:
    """It counts from the last heartbeat, which errs on the players' side."""
    db.execute(
        f"INSERT INTO outages SELECT name, max(coalesce(heartbeat, ?2), {_LAST_ENDED}), NULL "
        f"FROM messengers WHERE name = ?1 AND {_IS_UP}",
        (messenger, now),
    )


def note_stoppage(db: Db, began: float, ended: float) -> None:
    """The club could take no moves, which is an outage of every messenger."""
    db.execute(
        f"INSERT INTO outages SELECT name, max(?1, {_LAST_ENDED}), ?2 "
        f"FROM messengers WHERE {_IS_UP}",
        (began, ended),
    )


def set_trouble(db: Db, messenger: str, trouble: str) -> None:
    db.execute("UPDATE messengers SET trouble = ? WHERE name = ?", (trouble, messenger))


def outages(db: Db, messenger: str, since: float) -> list[Outage]:
    rows = db.execute(
        "SELECT began, ended FROM outages WHERE messenger = ? AND (ended IS NULL OR ended > ?) "
        "ORDER BY began",
        (messenger, since),
    )
    return [Outage(*row) for row in rows]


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
