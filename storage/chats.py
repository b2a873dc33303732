"""Private chats and groups."""

from typing import NamedTuple

from storage.database import Db


class Chat(NamedTuple):
    id: int
    messenger: str
    address: str
    person: int | None  # None for a group
    last_pace: str
    bottom_screen: int | None


_SELECT = "SELECT id, messenger, address, person_id, last_pace, bottom_screen FROM chats"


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


def move(db: Db, chat: Chat, address: str) -> None:
    """A group has a new address, where its old messages cannot be reached."""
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
        db.execute("UPDATE notices SET chat_id = :old WHERE chat_id = :twin", ids)
        db.execute("DELETE FROM chats WHERE id = :twin", ids)
    db.execute("UPDATE chats SET address = ? WHERE id = ?", (address, chat.id))
    db.execute("UPDATE screens SET message = NULL WHERE chat_id = ?", (chat.id,))
    db.execute("UPDATE notices SET replaces = NULL WHERE chat_id = ?", (chat.id,))
