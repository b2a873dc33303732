"""Typed text that a button refers to: a line to say, an admin's search or an announcement."""

import secrets

from storage.file.database import Db

# A burst of lines may each get their question, but no chat fills the table.
_KEPT_A_CHAT = 10


def add(db: Db, chat: int, line: str, now: float) -> int:
    # Random, so that even after a restore no old button says a newer line.
    draft = secrets.randbits(48)
    db.execute("INSERT INTO drafts VALUES (?, ?, ?, ?)", (draft, chat, line, now))
    db.execute(
        "DELETE FROM drafts WHERE id IN "
        "(SELECT id FROM drafts WHERE chat_id = ? ORDER BY at DESC LIMIT -1 OFFSET ?)",
        (chat, _KEPT_A_CHAT),
    )
    return draft


def get(db: Db, chat: int, draft: int) -> str | None:
    sql = "SELECT line FROM drafts WHERE id = ? AND chat_id = ?"
    row = db.execute(sql, (draft, chat)).fetchone()
    return str(row[0]) if row else None


def drop(db: Db, chat: int, draft: int) -> None:
    db.execute("DELETE FROM drafts WHERE id = ? AND chat_id = ?", (draft, chat))


def drop_all(db: Db, chat: int) -> None:
    db.execute("DELETE FROM drafts WHERE chat_id = ?", (chat,))
