"""What the admins have said to everyone, and how far each has gone out."""

from typing import NamedTuple

from engine.times import DAY
from storage.file.database import Db

SHOWN_FOR = 7 * DAY
_HEARERS = """FROM chats WHERE is_home AND is_open
    AND person_id NOT IN (SELECT person_id FROM bans)
    AND NOT (SELECT is_outsider FROM people WHERE people.id = person_id)"""


class Announcement(NamedTuple):
    text: str = ""
    at: float = 0


def add(db: Db, text: str, now: float) -> None:
    db.execute("INSERT INTO announcements VALUES (NULL, ?, ?, 0)", (text, now))


def text_of(db: Db, announcement: int) -> str | None:
    row = db.execute("SELECT text FROM announcements WHERE id = ?", (announcement,)).fetchone()
    return str(row[0]) if row else None


def latest(db: Db, now: float) -> Announcement:
    """The week's."""
    sql = "SELECT text, at FROM announcements WHERE at > ? ORDER BY id DESC LIMIT 1"
    return Announcement(*db.execute(sql, (now - SHOWN_FOR,)).fetchone() or ())


def hearers(db: Db) -> dict[str, int]:
    """How many chats one would go to, on each messenger."""
    return dict(db.execute(f"SELECT messenger, count(*) {_HEARERS} GROUP BY 1").fetchall())


def going_out(db: Db) -> int | None:
    (first,) = db.execute("SELECT min(id) FROM announcements WHERE after_chat NOT NULL").fetchone()
    return None if first is None else int(first)


def next_chat(db: Db, announcement: int) -> int | None:
    """It then counts as told. None once all are."""
    (chat,) = db.execute(
        f"""UPDATE announcements SET after_chat = (
                SELECT id {_HEARERS} AND id > after_chat ORDER BY id LIMIT 1)
            WHERE id = ? RETURNING after_chat""",
        (announcement,),
    ).fetchall()[0]
    return None if chat is None else int(chat)
