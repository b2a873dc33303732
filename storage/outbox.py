"""What each chat is still owed: screens that are out of date, and notices."""

from typing import NamedTuple

from engine.table.step import Fresh, Urgency
from storage import trail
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
    thread: int | None
    is_call: bool
    frozen: bool
    former_message: str | None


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


# A move made for someone is told them however long their chat stays closed.
MOVES_MADE = ("timeout", "away")
UNTIL_THEY_RETURN = 1e18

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


def open_screen(db: Db, table: int, chat: int, thread: int | None, is_call: bool = False) -> None:
    """Make sure that the table has a screen in this chat, and that it is not stopped."""
    db.execute(
        "INSERT INTO screens (table_id, chat_id, thread, is_call) "
        "SELECT ?, id, ?, ? FROM chats WHERE id = ? "
        "ON CONFLICT DO UPDATE SET stopped = 0 WHERE stopped",
        (table, thread, is_call, chat),
    )


def mark(db: Db, table: int, chat: int, urgency: Urgency, fresh: Fresh) -> list[Owed]:
    which = "table_id = :table AND chat_id = :chat AND NOT is_call"
    return _mark(db, which, urgency, fresh, table=table, chat=chat)


def mark_table(db: Db, table: int, urgency: Urgency) -> list[Owed]:
    return _mark(db, "table_id = :table", urgency, table=table)


def mark_calls(db: Db, table: int) -> list[Owed]:
    return _mark(db, "table_id = :table AND is_call", Urgency.BOARD, table=table)


def mark_chat(db: Db, chat: int) -> list[Owed]:
    return _mark(db, "chat_id = :chat", Urgency.ONLOOKER, chat=chat)


def mark_latest(db: Db, chat: int) -> list[Owed]:
    """Those that are likely to be in sight."""
    which = "id IN (SELECT id FROM screens WHERE chat_id = :chat ORDER BY id DESC LIMIT 3)"
    return _mark(db, which, Urgency.ONLOOKER, chat=chat)


def mark_messenger(db: Db, messenger: str) -> list[Owed]:
    which = "chat_id IN (SELECT id FROM chats WHERE messenger = :messenger)"
    return _mark(db, which, Urgency.ONLOOKER, messenger=messenger)


def edit_only(db: Db, table: int, chat: int) -> None:
    """Another message has told of this table, so a change that nobody asked for needs none."""
    db.execute(
        "UPDATE screens SET fresh = 0 WHERE table_id = ? AND chat_id = ? AND urgency < ?",
        (table, chat, Urgency.MOVER.value),
    )


def move_to_topic(db: Db, table: int, chat: int, thread: int | None) -> bool:
    """Returns whether the screen was in another."""
    sql = "UPDATE screens SET thread = ?1 WHERE table_id = ?2 AND chat_id = ?3 AND thread IS NOT ?1"
    return bool(db.execute(sql, (thread, table, chat)).rowcount)


def lose_topic(db: Db, chat: int, thread: int | None, message: str | None) -> None:
    if message:
        freeze_message(db, chat, message)
    for table in ("screens", "notices"):
        sql = f"UPDATE {table} SET thread = NULL WHERE chat_id = ? AND thread = ?"
        db.execute(sql, (chat, thread))


def set_menu(db: Db, table: int, chat: int, menu: str, page: int, moment: str) -> None:
    db.execute(
        "UPDATE screens SET menu = ?, page = ?, menu_for = ? WHERE table_id = ? AND chat_id = ?",
        (menu, page, moment, table, chat),
    )


def screen(db: Db, table: int, chat: int, is_call: bool = False) -> ScreenRow | None:
    sql = f"{_SCREEN} WHERE table_id = ? AND chat_id = ? AND is_call = ?"
    row = db.execute(sql, (table, chat, is_call)).fetchone()
    return ScreenRow(*row) if row else None


def table_of_message(db: Db, chat: int, message: str | None) -> int | None:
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
        "UPDATE screens SET shown = ?, digest = ?, picture = ? WHERE id = ?",
        (row.wanted, row.digest, row.picture, row.id),
    )


def set_message(db: Db, screen: int, message: str | None) -> None:
    db.execute(
        "UPDATE screens SET former_message = coalesce(message, former_message), message = ?, "
        "frozen = 0 WHERE id = ?",
        (message, screen),
    )
    trail.note(db, screen, message)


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


def freeze_message(db: Db, chat: int, message: str) -> None:
    """It cannot be edited, so whatever was to go there comes as a new message."""
    db.execute("UPDATE screens SET frozen = 1 WHERE chat_id = ? AND message = ?", (chat, message))
    db.execute(
        "UPDATE notices SET replaces = NULL WHERE chat_id = ? AND replaces = ?", (chat, message)
    )


def send_in_parts(db: Db, notice: Notice) -> None:
    """Its file could not be sent, so it turns into the first part of the text."""
    db.execute("UPDATE notices SET about = 1 WHERE id = ?", (notice.id,))


def retire(db: Db, chat: int, message: str) -> list[Owed]:
    """A message whose buttons lead nowhere is to be taken away."""
    return add_notice(db, Notice(chat, "retire", replaces=message))


def stop(db: Db, screen: int) -> None:
    db.execute("UPDATE screens SET stopped = 1, shown = wanted WHERE id = ?", (screen,))


def resume_all(db: Db, chat: int) -> None:
    db.execute("UPDATE screens SET stopped = 0 WHERE chat_id = ? AND stopped", (chat,))
    db.execute(
        "UPDATE notices SET held_until = NULL, unasked = 0 WHERE chat_id = ? AND held_until = ?",
        (chat, UNTIL_THEY_RETURN),
    )


def drop_all(db: Db, chat: int) -> None:
    """Nothing can be written here for now."""
    db.execute("UPDATE screens SET stopped = 1, shown = wanted WHERE chat_id = ?", (chat,))
    db.execute("DELETE FROM notices WHERE chat_id = ? AND kind NOT IN (?, ?)", (chat, *MOVES_MADE))
    db.execute("UPDATE notices SET held_until = ? WHERE chat_id = ?", (UNTIL_THEY_RETURN, chat))


def add_notice(db: Db, notice: Notice) -> list[Owed]:
    """It takes the place of an equal one, or of one for the same message.

    Not the other way round: the earlier may be on its way, worded from an earlier state.
    """
    columns, values = Notice._fields[:-2], notice[:-2]
    same = ("chat_id", "replaces") if notice.replaces else columns
    db.execute(
        f"DELETE FROM notices WHERE {' AND '.join(f'{column} IS ?' for column in same)}",
        [getattr(notice, column) for column in same],
    )
    return _owed(
        db,
        f"INSERT INTO notices ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))}) "
        f"RETURNING {_MESSENGER}, chat_id, {Urgency.MOVER:d}",
        values,
    )


def notices(db: Db, chat: int) -> list[Notice]:
    sql = f"{_NOTICE} WHERE chat_id = ? AND held_until IS NULL ORDER BY id"
    return [Notice(*row) for row in db.execute(sql, (chat,))]


def drop_notices(db: Db, done: list[Notice]) -> None:
    for notice in done:
        db.execute("DELETE FROM notices WHERE id = ?", (notice.id,))


def hold_notices(db: Db, held: list[Notice], until: float) -> None:
    for notice in held:
        db.execute("UPDATE notices SET held_until = ? WHERE id = ?", (until, notice.id))


def reconsider_held(db: Db, chat: int | None = None) -> None:
    """Quiet hours may have changed. Delivery holds again whatever is still too early."""
    which = "" if chat is None else f"AND chat_id = {chat:d}"
    sql = f"UPDATE notices SET held_until = 0 WHERE held_until < ? {which}"
    db.execute(sql, (UNTIL_THEY_RETURN,))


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


def _mark(
    db: Db, which: str, urgency: Urgency, fresh: Fresh = Fresh.NO, **values: int | str
) -> list[Owed]:
    return _owed(db, _MARK.format(which), values | {"urgency": urgency.value, "fresh": fresh.value})


def _owed(db: Db, sql: str, values: dict[str, int | str] | tuple[object, ...]) -> list[Owed]:
    return [Owed(*row) for row in db.execute(sql, values).fetchall()]
