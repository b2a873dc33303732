"""Which of the club's messages a chat was last shown, so that typed words can answer it."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from storage.chat.sent_names import Told
from storage.file.database import Db


class InFront(NamedTuple):
    tables: Sequence[int] = ()  # of the latest message about any
    notice: Told | None = None  # if it lies below that message
    is_fresh: bool = False  # they have neither played nor been spoken to since the notice


def forget_all(db: Db) -> None:
    db.execute("DELETE FROM in_front")


def get(db: Db, chat: int) -> InFront:
    sql = "SELECT tables, kind, details, table_id, is_fresh FROM in_front WHERE chat_id = ?"
    if (row := db.execute(sql, (chat,)).fetchone()) is None:
        return InFront()
    tables, kind, details, table, is_fresh = row
    notice = Told(kind, details, table) if kind else None
    return InFront(json.loads(tables), notice, bool(is_fresh))


def note_tables(db: Db, chat: int, tables: Sequence[int], is_new_message: bool) -> None:
    old = get(db, chat)
    _save(db, chat, old, InFront([*tables], None if is_new_message else old.notice))


def note_notice(db: Db, chat: int, notice: Told | None) -> None:
    old = get(db, chat)
    _save(db, chat, old, InFront(old.tables, notice, notice is not None))


def note_talk(db: Db, chat: int) -> None:
    old = get(db, chat)
    _save(db, chat, old, old._replace(is_fresh=False))


def _save(db: Db, chat: int, old: InFront, new: InFront) -> None:
    if new != old:
        db.execute(
            "REPLACE INTO in_front SELECT id, ?, ?, ?, ?, ? FROM chats WHERE id = ?",
            (json.dumps(new.tables), *(new.notice or (None, None, None)), new.is_fresh, chat),
        )
