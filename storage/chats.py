"""Private chats and groups."""

from typing import NamedTuple

from engine.table.model import Table
from storage.database import Db


class Chat(NamedTuple):
    id: int
    messenger: str
    address: str
    person: int | None  # None for a group
    last_pace: str
    bottom_screen: int | None
    opened_at: float


_SELECT = """SELECT id, messenger, address, person_id, last_pace, bottom_screen, opened_at
    FROM chats"""


def get(db: Db, chat: int) -> Chat | None:
    row = db.execute(f"{_SELECT} WHERE id = ?", (chat,)).fetchone()
    return Chat(*row) if row else None


def find(db: Db, messenger: str, address: str) -> Chat | None:
    row = db.execute(
        f"{_SELECT} WHERE messenger = ? AND address = ?", (messenger, address)
    ).fetchone()
    return Chat(*row) if row else None


def find_or_add(db: Db, messenger: str, address: str) -> Chat:
    if chat := find(db, messenger, address):
        return chat
    db.execute("INSERT INTO chats (messenger, address) VALUES (?, ?)", (messenger, address))
    return find_or_add(db, messenger, address)


def set_pace(db: Db, chat: int, pace: str) -> None:
    db.execute("UPDATE chats SET last_pace = ? WHERE id = ?", (pace, chat))


def set_bottom(db: Db, chat: int, screen: int | None) -> None:
    db.execute(
        "UPDATE chats SET bottom_screen = ?1 WHERE id = ?2 AND bottom_screen IS NOT ?1",
        (screen, chat),
    )


def set_opened(db: Db, chat: int, now: float) -> None:
    db.execute("UPDATE chats SET opened_at = ? WHERE id = ?", (now, chat))


def set_whereabouts(db: Db, table: int, person: int, chat: int, thread: int | None) -> None:
    db.execute("REPLACE INTO whereabouts VALUES (?, ?, ?, ?)", (table, person, chat, thread))


def place_to_call(db: Db, table: Table, person: int) -> tuple[int, int | None] | None:
    """The group and topic from which they joined, or else the table's, if they can be in it."""
    place: tuple[int, int | None] | None = db.execute(
        """SELECT chat_id, thread FROM whereabouts WHERE table_id = ?1 AND person_id = ?2
           UNION ALL SELECT chats.id, ?4 FROM chats JOIN people USING (messenger)
           WHERE chats.id = ?3 AND people.id = ?2""",
        (table.id, person, table.group, table.thread),
    ).fetchone()
    return place


def change_bot(db: Db, messenger: str, keep_groups: bool) -> None:
    """The token is another bot's, to which the old messages' numbers mean other messages."""
    _lose_messages(db, "messenger = ?", messenger)
    if not keep_groups:
        db.execute("DELETE FROM chats WHERE messenger = ? AND person_id IS NULL", (messenger,))


def move(db: Db, chat: Chat, address: str) -> None:
    """A group has a new address, where its old messages cannot be reached."""
    _lose_messages(db, "id = ?", chat.id)
    if (twin := find(db, chat.messenger, address)) and twin.id != chat.id:
        # Someone spoke at the new address before the news of the move arrived.
        ids = {"old": chat.id, "twin": twin.id}
        db.execute(
            "UPDATE tables SET state = json_set(state, '$.group', :old) "
            "WHERE id IN (SELECT table_id FROM open_tables WHERE group_id = :twin)",
            ids,
        )
        db.execute("UPDATE open_tables SET group_id = :old WHERE group_id = :twin", ids)
        db.execute("UPDATE OR IGNORE screens SET chat_id = :old WHERE chat_id = :twin", ids)
        db.execute("UPDATE whereabouts SET chat_id = :old WHERE chat_id = :twin", ids)
        db.execute("DELETE FROM notices WHERE chat_id = :twin AND kind = 'greeting'", ids)
        db.execute("UPDATE notices SET chat_id = :old WHERE chat_id = :twin", ids)
        db.execute("DELETE FROM chats WHERE id = :twin", ids)
    db.execute("UPDATE chats SET address = ? WHERE id = ?", (address, chat.id))


def _lose_messages(db: Db, which: str, value: str | int) -> None:
    here = f"chat_id IN (SELECT id FROM chats WHERE {which})"
    for change in (
        f"UPDATE chats SET trail_key = random(), bottom_screen = NULL WHERE {which}",
        f"UPDATE screens SET message = NULL, frozen = 0, picture = '' WHERE {here}",
        f"DELETE FROM notices WHERE kind = 'retire' AND {here}",
        f"UPDATE notices SET replaces = NULL WHERE {here}",
    ):
        db.execute(change, (value,))
