"""What each chat is still owed: screens that are out of date, and notices."""

from typing import NamedTuple

from engine.table.step import Fresh, Urgency
from storage.database import Db


class ScreenRow(NamedTuple):
    id: int
    table_id: int
    chat_id: int
    wanted: int
    shown: int
    urgency: int
    fresh: int
    fresh_for: int
    menu: str
    page: int
    menu_for: str
    message: str | None
    digest: str
    picture: str
    nonce: int


class Notice(NamedTuple):
    chat_id: int
    kind: str
    table_id: int | None = None
    about: int = 0
    detail: str = ""
    thread: int | None = None
    replaces: str | None = None
    unasked: bool = False
    held_until: float | None = None
    id: int = 0
    nonce: int = 0


class Owed(NamedTuple):
    """A chat that delivery should look at."""

    messenger: str
    chat: int
    urgency: int


_SCREEN = f"SELECT {', '.join(ScreenRow._fields)} FROM screens"
_NOTICE = f"SELECT {', '.join(Notice._fields)} FROM notices"
_MESSENGER = "(SELECT messenger FROM chats WHERE id = chat_id)"
_MARK = f"""
    UPDATE screens SET
        wanted = wanted + 1,
        urgency = max(iif(wanted > shown, urgency, 0), :urgency),
        fresh = max(iif(fresh_for > shown, fresh, 0), :fresh),
        fresh_for = iif(:fresh, wanted + 1, fresh_for)
    WHERE NOT stopped AND {{}} RETURNING {_MESSENGER}, chat_id, urgency"""


def open_screen(db: Db, table: int, chat: int) -> None:
    """Make sure that the table has a screen in this chat, and that it is not stopped."""
    db.execute(
        "INSERT INTO screens (table_id, chat_id) VALUES (?, ?) "
        "ON CONFLICT DO UPDATE SET stopped = 0 WHERE stopped",
        (table, chat),
    )


def mark(db: Db, table: int, chat: int, urgency: Urgency, fresh: Fresh) -> list[Owed]:
    values = {"table": table, "chat": chat, "urgency": urgency.value, "fresh": fresh.value}
    return _owed(db, _MARK.format("table_id = :table AND chat_id = :chat"), values)


def mark_table(db: Db, table: int, urgency: Urgency) -> list[Owed]:
    values = {"table": table, "urgency": urgency.value, "fresh": 0}
    return _owed(db, _MARK.format("table_id = :table"), values)


def set_menu(db: Db, table: int, chat: int, menu: str, page: int, moment: str) -> None:
    db.execute(
        "UPDATE screens SET menu = ?, page = ?, menu_for = ? WHERE table_id = ? AND chat_id = ?",
        (menu, page, moment, table, chat),
    )


def screen(db: Db, table: int, chat: int) -> ScreenRow | None:
    row = db.execute(f"{_SCREEN} WHERE table_id = ? AND chat_id = ?", (table, chat)).fetchone()
    return ScreenRow(*row) if row else None


def table_of_message(db: Db, chat: int, message: str) -> int | None:
    row = db.execute(
        "SELECT table_id FROM screens WHERE chat_id = ? AND message = ?", (chat, message)
    ).fetchone()
    return int(row[0]) if row else None


def bottom_table(db: Db, chat: int) -> int | None:
    """The table whose screen is the last message in the chat."""
    row = db.execute(
        "SELECT table_id FROM chats JOIN screens ON screens.id = bottom_screen WHERE chats.id = ?",
        (chat,),
    ).fetchone()
    return int(row[0]) if row else None


def stale_screens(db: Db, chat: int) -> list[ScreenRow]:
    sql = f"{_SCREEN} WHERE chat_id = ? AND wanted > shown ORDER BY urgency DESC, id LIMIT 2"
    return [ScreenRow(*row) for row in db.execute(sql, (chat,))]


def set_shown(db: Db, row: ScreenRow) -> None:
    """`shown` becomes the version that was rendered, so a move made meanwhile is not lost."""
    db.execute(
        "UPDATE screens SET shown = ?, message = ?, digest = ?, picture = ? WHERE id = ?",
        (row.wanted, row.message, row.digest, row.picture, row.id),
    )


def doubt(db: Db, screen: int | None = None) -> None:
    """An edit may or may not have arrived: this screen's, or after a restart any stale one's."""
    which = "wanted > shown" if screen is None else f"id = {screen:d}"
    db.execute(
        f"UPDATE screens SET digest = '', picture = iif(picture != '', '?', '') WHERE {which}"
    )


def doubt_sends(db: Db) -> None:
    """After a restart: a new message may have gone out unrecorded, and lie below the screen."""
    db.execute(
        "UPDATE chats SET bottom_screen = NULL WHERE id IN ("
        "SELECT chat_id FROM notices WHERE held_until IS NULL UNION "
        "SELECT chat_id FROM screens WHERE wanted > shown AND message IS NULL)"
    )


def lose_message(db: Db, chat: int, message: str) -> None:
    """It cannot be edited, so whatever was to go there comes as a new message."""
    db.execute(
        "UPDATE screens SET message = NULL WHERE chat_id = ? AND message = ?", (chat, message)
    )
    db.execute(
        "UPDATE notices SET replaces = NULL WHERE chat_id = ? AND replaces = ?", (chat, message)
    )


def send_in_parts(db: Db, notice: Notice) -> None:
    """Its file could not be sent, so it turns into the first part of the text."""
    db.execute("UPDATE notices SET about = 1 WHERE id = ?", (notice.id,))


def stop(db: Db, table: int, chat: int) -> None:
    db.execute(
        "UPDATE screens SET stopped = 1, shown = wanted WHERE table_id = ? AND chat_id = ?",
        (table, chat),
    )


def drop_all(db: Db, chat: int) -> None:
    """Nothing can be written here for now."""
    db.execute("UPDATE screens SET stopped = 1, shown = wanted WHERE chat_id = ?", (chat,))
    db.execute("DELETE FROM notices WHERE chat_id = ?", (chat,))


def add_notice(db: Db, notice: Notice) -> list[Owed]:
    """An equal notice that is still waiting makes this one needless."""
    columns, values = Notice._fields[:-2], notice[:-2]
    same = " AND ".join(f"{column} IS ?{n}" for n, column in enumerate(columns, start=1))
    return _owed(
        db,
        f"INSERT INTO notices ({', '.join(columns)}) "
        f"SELECT {', '.join(f'?{n + 1}' for n in range(len(columns)))} "
        f"WHERE NOT EXISTS (SELECT 1 FROM notices WHERE {same}) "
        f"RETURNING {_MESSENGER}, chat_id, {Urgency.MOVER:d}",
        values,
    )


def notices(db: Db, chat: int) -> list[Notice]:
    sql = f"{_NOTICE} WHERE chat_id = ? AND held_until IS NULL ORDER BY id"
    return [Notice(*row) for row in db.execute(sql, (chat,))]


def drop_notices(db: Db, done: list[Notice]) -> None:
    for notice in done:
        db.execute("DELETE FROM notices WHERE id = ?", (notice.id,))


def has_notices_to_release(db: Db, now: float) -> bool:
    return bool(db.execute("SELECT 1 FROM notices WHERE held_until <= ?", (now,)).fetchone())


def release_notices(db: Db, now: float) -> list[Owed]:
    return _owed(
        db,
        "UPDATE notices SET held_until = NULL WHERE held_until <= ? "
        f"RETURNING {_MESSENGER}, chat_id, {Urgency.ONLOOKER:d}",
        (now,),
    )


def all_owed(db: Db) -> list[Owed]:
    return _owed(
        db,
        f"SELECT {_MESSENGER}, chat_id, urgency FROM screens WHERE wanted > shown UNION ALL "
        f"SELECT {_MESSENGER}, chat_id, {Urgency.MOVER:d} FROM notices WHERE held_until IS NULL",
        (),
    )


def _owed(db: Db, sql: str, values: dict[str, int] | tuple[object, ...]) -> list[Owed]:
    return [Owed(*row) for row in db.execute(sql, values).fetchall()]
