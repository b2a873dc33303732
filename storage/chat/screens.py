"""Each table's and circle's message in each chat, and whether it is out of date."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from storage.chat import sent_names
from storage.file import sent_screens
from storage.file.database import Db


class Urgency(IntEnum):
    BOARD = 0
    ONLOOKER = 1
    MOVER = 2


class Redraw(IntEnum):
    """Why a screen is out of date. Of several, the highest counts. The numbers are stored."""

    TIME_GIVEN_BACK = -1  # worth an edit, but no new message
    BACKGROUND = 0  # a board's table has moved on
    CHANGED = 1
    PRESSED = 2  # its reader awaits the answer on it
    WORTH_A_LOOK = 3  # a player may now settle their next move, or a watcher has a result to see
    TO_BE_SEEN = 4  # its reader is in the chat, and is to look at it now
    ASKED_FOR = 5  # by a command, wherever it was

    @property
    def urgency(self) -> Urgency:
        if self <= Redraw.BACKGROUND:
            return Urgency.BOARD
        return Urgency.ONLOOKER if self in (Redraw.CHANGED, Redraw.WORTH_A_LOOK) else Urgency.MOVER


class ScreenRow(NamedTuple):
    id: int
    table_id: int | None
    chat_id: int
    is_call: bool
    thread: int | None
    wanted: int
    shown: int
    urgency: int
    reason: int
    reason_for: int
    menu: str | None
    menu_about: int | None
    page: int
    menu_for: str
    offered: int | None
    rang_for: int | None
    message: str | None
    former_message: str | None
    frozen: bool
    digest: str
    picture: str
    nonce: int
    circle_id: int | None
    sent_at: float | None

    @property
    def why(self) -> Redraw:
        """A reason is spent once the version that gave it is shown."""
        return Redraw(self.reason) if self.reason_for > self.shown else Redraw.BACKGROUND


class Owed(NamedTuple):
    """A chat that delivery should look at."""

    messenger: str
    chat: int
    urgency: int


OWED = "(SELECT messenger FROM chats WHERE id = chat_id), chat_id"
_SELECT = f"SELECT {', '.join(ScreenRow._fields)} FROM screens"
_THIS = "table_id = :table AND chat_id = :chat AND NOT is_call"
_IN_SIGHT = """EXISTS (SELECT 1 FROM chats JOIN in_sight USING (person_id)
    WHERE chats.id = screens.chat_id AND in_sight.table_id = screens.table_id)"""
_STANDING = f"iif(reason_for > shown, reason, iif(wanted > shown, 0, {min(Redraw):d}))"


def add(db: Db, table: int, chat: int, thread: int | None, is_call: bool = False) -> None:
    """Make sure that the table has a screen in this chat, and that it is not stopped."""
    db.execute(
        "INSERT INTO screens (table_id, chat_id, thread, is_call) "
        "SELECT ?, id, ?, ? FROM chats WHERE id = ? "
        "ON CONFLICT DO UPDATE SET stopped = 0 WHERE stopped",
        (table, thread, is_call, chat),
    )


def add_of_circle(db: Db, circle: int, chat: int) -> None:
    db.execute(
        "INSERT INTO screens (circle_id, chat_id) SELECT ?, id FROM chats WHERE id = ? "
        "ON CONFLICT DO UPDATE SET stopped = 0 WHERE stopped",
        (circle, chat),
    )


def of_circle(db: Db, circle: int, chat: int) -> ScreenRow | None:
    row = db.execute(f"{_SELECT} WHERE circle_id = ? AND chat_id = ?", (circle, chat)).fetchone()
    return ScreenRow(*row) if row else None


def all_of_circle(db: Db, circle: int) -> list[ScreenRow]:
    return [ScreenRow(*row) for row in db.execute(f"{_SELECT} WHERE circle_id = ?", (circle,))]


def get(db: Db, table: int, chat: int | None, is_call: bool = False) -> ScreenRow | None:
    sql = f"{_SELECT} WHERE table_id = ? AND chat_id = ? AND is_call = ?"
    row = db.execute(sql, (table, chat, is_call)).fetchone()
    return ScreenRow(*row) if row else None


def thread_of(db: Db, table: int, chat: int | None) -> int | None:
    row = get(db, table, chat)
    return row.thread if row else None


def stale(db: Db, chat: int) -> list[ScreenRow]:
    sql = f"{_SELECT} WHERE chat_id = ? AND wanted > shown ORDER BY urgency DESC, id LIMIT 2"
    return [ScreenRow(*row) for row in db.execute(sql, (chat,))]


def all_stale(db: Db) -> list[Owed]:
    rows = db.execute(f"SELECT {OWED}, urgency FROM screens WHERE wanted > shown")
    return [Owed(*row) for row in rows]


def of_message(db: Db, chat: int, message: str | None) -> ScreenRow | None:
    row = db.execute(f"{_SELECT} WHERE chat_id = ? AND message = ?", (chat, message)).fetchone()
    return ScreenRow(*row) if row else None


def table_of_message(db: Db, chat: int, message: str | None) -> int | None:
    row = of_message(db, chat, message)
    return row.table_id if row else None


def latest_messages(db: Db, chat: int, most: int) -> list[str]:
    sql = "SELECT message FROM screens WHERE chat_id = ? AND message NOT NULL ORDER BY id DESC"
    return [message for (message,) in db.execute(f"{sql} LIMIT ?", (chat, most))]


def mark(db: Db, table: int, chat: int, reason: Redraw) -> list[Owed]:
    return _mark(db, _THIS, reason, table=table, chat=chat)


def mark_table(db: Db, table: int) -> list[Owed]:
    return _mark(db, "table_id = :table", Redraw.CHANGED, table=table)


def mark_circle(db: Db, circle: int, reason: Redraw, chat: int | None = None) -> list[Owed]:
    if chat is None:
        return _mark(db, "circle_id = :circle", reason, circle=circle)
    return _mark(db, "circle_id = :circle AND chat_id = :chat", reason, circle=circle, chat=chat)


def mark_calls(db: Db, table: int) -> list[Owed]:
    return _mark(db, "table_id = :table AND is_call", Redraw.BACKGROUND, table=table)


def mark_chat(db: Db, chat: int) -> list[Owed]:
    return _mark(db, "chat_id = :chat", Redraw.CHANGED, chat=chat)


def mark_latest(db: Db, chat: int) -> list[Owed]:
    """Those that are likely to be in sight."""
    which = "id IN (SELECT id FROM screens WHERE chat_id = :chat ORDER BY id DESC LIMIT 3)"
    return _mark(db, which, Redraw.CHANGED, chat=chat)


def mark_messenger(db: Db, messenger: str) -> list[Owed]:
    which = "chat_id IN (SELECT id FROM chats WHERE messenger = :messenger)"
    return _mark(db, which, Redraw.CHANGED, messenger=messenger)


def mark_all_afresh(db: Db) -> None:
    """After a restore. VK would take a message under an old nonce for a repeat."""
    db.execute(
        "UPDATE screens SET wanted = wanted + 1, nonce = random(), urgency = 0, reason = 0 "
        "WHERE NOT stopped AND (circle_id OR table_id IN (SELECT table_id FROM open_tables))"
    )
    db.execute("UPDATE chats SET bottom_screen = NULL")


def told_elsewhere(db: Db, table: int, chat: int) -> None:
    """Another message has told of this table, so a change that nobody asked for needs none."""
    sql = f"UPDATE screens SET reason = 0 WHERE {_THIS} AND urgency < {Urgency.MOVER:d}"
    db.execute(sql, {"table": table, "chat": chat})


def set_menu(
    db: Db, table: int, chat: int, menu: tuple[str | None, int | None, int], moment: str
) -> None:
    db.execute(
        "UPDATE screens SET (menu, menu_about, page, menu_for) = (?, ?, ?, ?) "
        "WHERE table_id = ? AND chat_id = ?",
        (*menu, moment, table, chat),
    )


def set_offered(db: Db, table: int, chat: int, decision: int | None) -> None:
    sql = f"UPDATE screens SET offered = :decision WHERE {_THIS} AND offered IS NOT :decision"
    db.execute(sql, {"table": table, "chat": chat, "decision": decision})


def set_rang_for(db: Db, screen: int, decision: int) -> None:
    db.execute("UPDATE screens SET rang_for = ? WHERE id = ?", (decision, screen))


def forget_calls(db: Db, table: int) -> None:
    db.execute("UPDATE screens SET rang_for = NULL WHERE table_id = ?", (table,))


def concern_a_chat(db: Db, table: int, people: Sequence[int]) -> bool:
    """Whether the table has a screen anywhere, or any of these people a chat."""
    marks = ", ".join("?" * len(people))
    sql = f"""SELECT EXISTS (SELECT 1 FROM chats WHERE person_id IN ({marks}))
              OR EXISTS (SELECT 1 FROM screens WHERE table_id = ?)"""
    return bool(db.execute(sql, (*people, table)).fetchone()[0])


def held_answer(db: Db, table: int) -> int | None:
    """Who pressed last, and has not yet been shown the answer."""
    row = db.execute("SELECT person_id FROM held_answers WHERE table_id = ?", (table,)).fetchone()
    return int(row[0]) if row else None


def hold_answer(db: Db, table: int, person: int | None) -> None:
    if person is None:
        db.execute("DELETE FROM held_answers WHERE table_id = ?", (table,))
    else:
        db.execute("REPLACE INTO held_answers VALUES (?, ?)", (table, person))


def move_to_topic(db: Db, table: int, chat: int, thread: int | None) -> bool:
    """Returns whether the screen was in another."""
    sql = f"UPDATE screens SET thread = :thread WHERE {_THIS} AND thread IS NOT :thread"
    return bool(db.execute(sql, {"table": table, "chat": chat, "thread": thread}).rowcount)


def move_circle_to_topic(db: Db, circle: int, chat: int, thread: int | None) -> bool:
    """Returns whether it had a message in another."""
    moved = db.execute(
        "UPDATE screens SET thread = ?3 WHERE circle_id = ?1 AND chat_id = ?2 AND thread IS NOT ?3 "
        "RETURNING message",
        (circle, chat, thread),
    )
    return any(message for (message,) in moved.fetchall())


def set_shown(db: Db, row: ScreenRow) -> None:
    """`shown` becomes the version that was rendered, so a move made meanwhile is not lost."""
    db.execute(
        "UPDATE screens SET shown = ?, digest = ?, picture = ? WHERE id = ?",
        (row.wanted, row.digest, row.picture, row.id),
    )


def set_message(db: Db, screen: int, message: str | None, sent_at: float | None = None) -> None:
    db.execute(
        "UPDATE screens SET former_message = coalesce(message, former_message), message = ?, "
        "frozen = 0, sent_at = coalesce(?, sent_at) WHERE id = ?",
        (message, sent_at, screen),
    )
    sent_screens.note(db, screen, message)


def adopt(db: Db, row: ScreenRow, message: str, now: float) -> None:
    """A message that shows something else is to show this screen."""
    was_its_own = row.message is None and message == row.former_message
    set_message(db, row.id, message, None if was_its_own else now)
    doubt(db, row.id)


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


def freeze_message(db: Db, chat: int, message: str | None) -> None:
    """It cannot be edited, so whatever was to go there comes as a new message."""
    values = (chat, message)
    db.execute("UPDATE screens SET frozen = 1 WHERE chat_id = ? AND message = ?", values)
    db.execute("UPDATE notices SET replaces = NULL WHERE chat_id = ? AND replaces = ?", values)
    sent_names.drop(db, chat, message)


def lose_topic(db: Db, chat: int, thread: int | None, message: str | None) -> None:
    freeze_message(db, chat, message)
    for table in ("screens", "notices"):
        sql = f"UPDATE {table} SET thread = NULL WHERE chat_id = ? AND thread = ?"
        db.execute(sql, (chat, thread))


def move_circle_out_of(db: Db, chat: int, thread: int) -> None:
    """A group's circle outlives its topic. A table's board does not follow."""
    where = "WHERE chat_id = ? AND thread = ? AND table_id IS NULL"
    db.execute(f"UPDATE screens SET thread = NULL, frozen = 1 {where}", (chat, thread))
    db.execute(f"UPDATE notices SET thread = NULL {where}", (chat, thread))


def remove(db: Db, screen: int) -> None:
    sent_screens.note(db, screen, None)
    db.execute("DELETE FROM screens WHERE id = ?", (screen,))


def stop(db: Db, screen: int) -> None:
    db.execute("UPDATE screens SET stopped = 1, shown = wanted WHERE id = ?", (screen,))


def stop_all(db: Db, chat: int) -> None:
    db.execute("UPDATE screens SET stopped = 1, shown = wanted WHERE chat_id = ?", (chat,))


def resume_all(db: Db, chat: int) -> None:
    db.execute("UPDATE screens SET stopped = 0 WHERE chat_id = ? AND stopped", (chat,))


def _mark(db: Db, which: str, reason: Redraw, **values: int | str) -> list[Owed]:
    rows = db.execute(
        f"""UPDATE screens SET
                wanted = wanted + 1,
                urgency = max(iif(wanted > shown, urgency, 0), :urgency),
                reason = max({_STANDING}, :reason),
                reason_for = iif(:reason >= {_STANDING}, wanted + 1, reason_for)
            WHERE NOT stopped AND {which} AND NOT {_IN_SIGHT} RETURNING {OWED}, urgency""",
        values | {"urgency": reason.urgency.value, "reason": reason.value},
    )
    return [Owed(*row) for row in rows.fetchall()]
