"""Private chats and groups."""

import json
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from engine.table.model import Pace
from storage.file.database import Db


class Writing(NamedTuple):
    """What the next line in a chat is for."""

    table: int
    recipient: int | None  # None for everyone
    since: float


class Chat(NamedTuple):
    id: int
    messenger: str
    address: str
    person: int | None  # None for a group
    is_open: bool
    plain_buttons: bool
    bottom_screen: int | None
    opened_at: float
    last_pace: Pace
    asked_zone: bool
    is_home: bool  # by its person's choice
    is_cut_off: bool
    pressed_at: float
    writing: Writing | None


class Location(NamedTuple):
    """A chat, and a topic in it."""

    chat: int
    thread: int | None


_SELECT = """SELECT id, messenger, address, person_id, is_open, plain_buttons, bottom_screen,
    opened_at, last_pace, asked_zone, is_home, is_cut_off, pressed_at,
    writing_table, writing_to, writing_since FROM chats"""


def get(db: Db, chat: int) -> Chat | None:
    row = db.execute(f"{_SELECT} WHERE id = ?", (chat,)).fetchone()
    return _chat(row) if row else None


def find(db: Db, messenger: str, address: str) -> Chat | None:
    sql = f"{_SELECT} WHERE messenger = ? AND address = ?"
    row = db.execute(sql, (messenger, address)).fetchone()
    return _chat(row) if row else None


def find_or_add(db: Db, messenger: str, address: str, person: int | None = None) -> Chat:
    """A person's first chat is their home."""
    if chat := find(db, messenger, address):
        return chat
    is_home = person is not None and not homes(db, [person])
    db.execute(
        "INSERT INTO chats (messenger, address, person_id, is_home) VALUES (?, ?, ?, ?)",
        (messenger, address, person, is_home),
    )
    return find_or_add(db, messenger, address)


def of_people(db: Db, people: Collection[int]) -> list[Chat]:
    sql = f"{_SELECT} WHERE person_id IN ({', '.join('?' * len(people))})"
    return [_chat(row) for row in db.execute(sql, tuple(people))]


def by_account(db: Db, person: int) -> dict[tuple[str, str], Chat]:
    """On every messenger, a private chat has its account's address."""
    return {(chat.messenger, chat.address): chat for chat in of_people(db, [person])}


def homes(db: Db, people: Collection[int]) -> dict[int, Chat]:
    return homes_among(of_people(db, people))


def homes_among(private: Iterable[Chat]) -> dict[int, Chat]:
    """The chat that takes each one's calls to move: their choice, unless only another works."""
    best_last = sorted(private, key=lambda c: (c.is_open, not c.is_cut_off, c.is_home))
    return {chat.person: chat for chat in best_last if chat.person}


def set_home(db: Db, chat: Chat) -> None:
    db.execute("UPDATE chats SET is_home = 0 WHERE person_id = ?", (chat.person,))
    db.execute("UPDATE chats SET is_home = 1 WHERE id = ?", (chat.id,))


def to_cut_off_or_restore(db: Db, down_since: float, off: list[str], most: int) -> list[Chat]:
    """Only people with another account, or with push, can have another way to be called."""
    standing = "FROM outages WHERE ended IS NULL AND began <= :since"
    down = f"""(id IN (SELECT chat_id {standing} AND chat_id IS NOT NULL) OR messenger IN (
        SELECT messenger {standing} AND messenger IS NOT NULL
        UNION SELECT value FROM json_each(:off)))"""
    rows = db.execute(
        f"""{_SELECT} WHERE is_cut_off AND NOT {down}
            UNION ALL {_SELECT} WHERE {down} AND NOT is_cut_off
            AND ((SELECT count(*) FROM accounts WHERE person_id = chats.person_id) > 1
                OR person_id IN (SELECT sessions.person_id FROM subscriptions
                    JOIN sessions ON sessions.id = session_id))
            LIMIT :most""",
        {"since": down_since, "off": json.dumps(off), "most": most},
    )
    return [_chat(row) for row in rows]


def set_cut_off(db: Db, chat: int, is_cut_off: bool) -> None:
    db.execute("UPDATE chats SET is_cut_off = ? WHERE id = ?", (is_cut_off, chat))


def set_open(db: Db, chat: int, is_open: bool) -> None:
    db.execute("UPDATE chats SET is_open = ? WHERE id = ?", (is_open, chat))


def set_opened_at(db: Db, chat: int, now: float) -> None:
    db.execute("UPDATE chats SET opened_at = ? WHERE id = ?", (now, chat))


def set_pressed_at(db: Db, chat: int, now: float) -> None:
    db.execute("UPDATE chats SET pressed_at = ? WHERE id = ?", (now, chat))


def set_plain_buttons(db: Db, chat: int, plain: bool) -> None:
    db.execute("UPDATE chats SET plain_buttons = ? WHERE id = ?", (plain, chat))


def set_pace(db: Db, chat: int, pace: Pace) -> None:
    db.execute("UPDATE chats SET last_pace = ? WHERE id = ?", (pace, chat))


def set_writing(db: Db, chat: int, writing: Writing | None) -> None:
    db.execute(
        "UPDATE chats SET (writing_table, writing_to, writing_since) = (?, ?, ?) WHERE id = ?",
        (*(writing or (None, None, 0)), chat),
    )


def set_asked_zone(db: Db, chat: int, asked: bool) -> None:
    sql = "UPDATE chats SET asked_zone = ?1 WHERE id = ?2 AND asked_zone != ?1"
    db.execute(sql, (asked, chat))


def set_bottom(db: Db, chat: int, screen: int | None) -> None:
    db.execute(
        "UPDATE chats SET bottom_screen = ?1 WHERE id = ?2 AND bottom_screen IS NOT ?1",
        (screen, chat),
    )


def set_whereabouts(db: Db, table: int, person: int, location: Location) -> None:
    db.execute("REPLACE INTO whereabouts VALUES (?, ?, ?, ?)", (table, person, *location))


def where_to_call(db: Db, table: int, group: int | None, person: int) -> Location | None:
    """The group from which they joined, or else its or its circle's, if they can be in it."""
    row = db.execute(
        """SELECT chat_id, thread FROM whereabouts WHERE table_id = ?1 AND person_id = ?3
           UNION ALL SELECT chat_id, thread FROM screens JOIN chats ON chats.id = chat_id
           WHERE table_id = ?1 AND chat_id = ?2 AND NOT is_call AND NOT stopped
           AND messenger IN (SELECT messenger FROM chats WHERE person_id = ?3)
           UNION ALL SELECT chat_id, thread FROM open_tables JOIN circle_groups USING (circle_id)
           JOIN screens ON screens.circle_id = open_tables.circle_id
           JOIN chats ON chats.id = chat_id AND chats.id = circle_groups.group_id
           WHERE open_tables.table_id = ?1 AND ?2 IS NULL AND NOT stopped
           AND messenger IN (SELECT messenger FROM chats WHERE person_id = ?3)""",
        (table, group, person),
    ).fetchone()
    return Location(*row) if row else None


def change_bot(db: Db, messenger: str, keep_groups: bool) -> None:
    """The token is another bot's, to which the old messages' numbers mean other messages."""
    _lose_messages(db, "messenger = ?", messenger)
    if not keep_groups:
        db.execute("DELETE FROM chats WHERE messenger = ? AND person_id IS NULL", (messenger,))


def move(db: Db, chat: int, address: str, twin: int | None) -> None:
    """A group has a new address. `twin` is what was stored for it before that was known."""
    _lose_messages(db, "id = ?", chat)
    ids = {"old": chat, "twin": twin}
    # Its greeting, which was held in case of this.
    db.execute("DELETE FROM notices WHERE chat_id = :twin AND table_id IS NULL AND held_until", ids)
    for table in ("screens", "whereabouts", "notices"):
        db.execute(f"UPDATE OR IGNORE {table} SET chat_id = :old WHERE chat_id = :twin", ids)
    db.execute("DELETE FROM chats WHERE id = :twin", ids)
    db.execute("UPDATE chats SET address = ? WHERE id = ?", (address, chat))


def _lose_messages(db: Db, which: str, value: str | int) -> None:
    here = f"chat_id IN (SELECT id FROM chats WHERE {which})"
    for change in (
        f"UPDATE chats SET sent_key = random(), bottom_screen = NULL WHERE {which}",
        f"UPDATE screens SET message = NULL, frozen = 0, picture = '' WHERE {here}",
        f"UPDATE screens SET rang_for = NULL WHERE {here}",
        f"UPDATE notices SET replaces = NULL WHERE {here}",
        f"DELETE FROM sent_messages WHERE {here}",
        f"DELETE FROM in_front WHERE {here}",
    ):
        db.execute(change, (value,))


def _chat(row: tuple[Any, ...]) -> Chat:
    chat, messenger, address, person, is_open, plain, bottom, opened_at, pace, *rest = row
    asked, is_home, is_cut_off, pressed_at, *line = rest
    writing = None if line[0] is None else Writing(*line)
    return Chat(
        chat,
        messenger,
        address,
        person,
        bool(is_open),
        bool(plain),
        bottom,
        opened_at,
        Pace(pace),
        bool(asked),
        bool(is_home),
        bool(is_cut_off),
        pressed_at,
        writing,
    )
