"""Messages other than screens, waiting to go out."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.chat.screens import OWED, Owed, Urgency
from storage.file.database import Db

UNTIL_THEY_RETURN = 1e18
UNTIL_REVIEWED = 2e18


class NoticeRow(NamedTuple):
    chat_id: int
    kind: str
    details: str
    table_id: int | None
    thread: int | None
    replaces: str | None
    unasked: bool
    lasting: bool
    held_until: float | None
    id: int = 0
    nonce: int = 0


_GIVEN = NoticeRow._fields[:-2]
_SELECT = f"SELECT {', '.join(NoticeRow._fields)} FROM notices"


def add(db: Db, row: NoticeRow) -> list[Owed]:
    """It takes the place of an equal one, or of one for the same message.

    Not the other way round: the earlier may be on its way, worded from an earlier state.
    """
    same = ("chat_id", "replaces") if row.replaces else _GIVEN
    db.execute(
        f"DELETE FROM notices WHERE {' AND '.join(f'{column} IS ?' for column in same)}",
        [getattr(row, column) for column in same],
    )
    added = db.execute(
        f"INSERT INTO notices ({', '.join(_GIVEN)}) VALUES ({', '.join('?' * len(_GIVEN))}) "
        f"RETURNING {OWED}, {Urgency.MOVER:d}",
        row[: len(_GIVEN)],
    )
    return [Owed(*owed) for owed in added.fetchall()]


def due(db: Db, chat: int) -> list[NoticeRow]:
    sql = f"{_SELECT} WHERE chat_id = ? AND held_until IS NULL ORDER BY id"
    return [NoticeRow(*row) for row in db.execute(sql, (chat,))]


def all_due(db: Db) -> list[Owed]:
    rows = db.execute(f"SELECT {OWED}, {Urgency.MOVER:d} FROM notices WHERE held_until IS NULL")
    return [Owed(*row) for row in rows]


def drop(db: Db, done: Iterable[NoticeRow]) -> None:
    for row in done:
        db.execute("DELETE FROM notices WHERE id = ?", (row.id,))


def drop_page_turns(db: Db) -> None:
    db.execute("DELETE FROM notices WHERE replaces IS NOT NULL")


def change(db: Db, row: NoticeRow, details: str) -> None:
    db.execute("UPDATE notices SET details = ? WHERE id = ?", (details, row.id))


def stop_all(db: Db, chat: int) -> None:
    db.execute("DELETE FROM notices WHERE chat_id = ? AND NOT lasting", (chat,))
    db.execute("UPDATE notices SET held_until = ? WHERE chat_id = ?", (UNTIL_THEY_RETURN, chat))


def resume(db: Db, chat: int, table: int | None = None) -> list[Owed]:
    """Those that waited for their reader's return: about one table, or any."""
    rows = db.execute(
        "UPDATE notices SET held_until = NULL, unasked = unasked AND ?3 IS NOT NULL "
        "WHERE chat_id = ?1 AND held_until = ?2 AND (?3 IS NULL OR table_id = ?3) "
        f"RETURNING {OWED}, {Urgency.MOVER:d}",
        (chat, UNTIL_THEY_RETURN, table),
    )
    return [Owed(*row) for row in rows.fetchall()]


def awaiting_review(db: Db, chat: int, table: int) -> list[NoticeRow]:
    sql = f"{_SELECT} WHERE chat_id = ? AND table_id = ? AND held_until = ?"
    return [NoticeRow(*row) for row in db.execute(sql, (chat, table, UNTIL_REVIEWED))]


def hold(db: Db, held: Iterable[NoticeRow], until: float) -> None:
    for row in held:
        db.execute("UPDATE notices SET held_until = ? WHERE id = ?", (until, row.id))


def reconsider_held(db: Db, chat: int | None = None) -> None:
    """Quiet hours may have changed. Delivery holds again whatever is still too early."""
    which = "" if chat is None else f"AND chat_id = {chat:d}"
    sql = f"UPDATE notices SET held_until = 0 WHERE held_until < ? {which}"
    db.execute(sql, (UNTIL_THEY_RETURN,))


def any_to_release(db: Db, now: float) -> bool:
    return bool(db.execute("SELECT 1 FROM notices WHERE held_until <= ?", (now,)).fetchone())


def release(db: Db, now: float) -> list[Owed]:
    rows = db.execute(
        "UPDATE notices SET held_until = NULL WHERE held_until <= ? "
        f"RETURNING {OWED}, {Urgency.ONLOOKER:d}",
        (now,),
    )
    return [Owed(*row) for row in rows.fetchall()]
