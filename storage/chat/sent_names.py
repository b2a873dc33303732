"""Which of the club's earlier messages name whom, so that a name can be taken out again.

Only ids are kept, and a message is worded afresh from them.
"""

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

from storage.file.database import Db


class Told(NamedTuple):
    """A notice, as it was stored."""

    kind: str
    details: str
    table_id: int | None


class Sent(NamedTuple):
    told: Sequence[Told]
    has_picture: bool
    editable_until: float | None


_NAMING = "id IN (SELECT sent_id FROM sent_names WHERE person_id = ?)"


def note(db: Db, chat: int, message: str, sent: Sent, named: Collection[int]) -> None:
    """One of them may have been forgotten while it was on its way."""
    marks = ", ".join("?" * len(named))
    (row,) = db.execute(
        f"""REPLACE INTO sent_messages VALUES (NULL, ?, ?, ?, ?, ?,
            EXISTS (SELECT 1 FROM people WHERE forgotten AND id IN ({marks}))) RETURNING id""",
        (chat, message, json.dumps(sent.told), sent.has_picture, sent.editable_until, *named),
    ).fetchone()
    db.executemany("INSERT INTO sent_names VALUES (?, ?)", [(person, row) for person in named])


def drop(db: Db, chat: int, message: str | None) -> None:
    db.execute("DELETE FROM sent_messages WHERE chat_id = ? AND message = ?", (chat, message))


def drop_outdated(db: Db, chat: int) -> None:
    db.execute("DELETE FROM sent_messages WHERE chat_id = ? AND is_outdated", (chat,))


def outdate(db: Db, person: int) -> None:
    db.execute(f"UPDATE sent_messages SET is_outdated = 1 WHERE {_NAMING}", (person,))


def outdate_talk(db: Db, person: int) -> None:
    """Only those that may quote them."""
    quoting = """told LIKE '%["talk",%'"""
    db.execute(f"UPDATE sent_messages SET is_outdated = 1 WHERE {_NAMING} AND {quoting}", (person,))


def chats_with_outdated(db: Db) -> list[tuple[str, int]]:
    """Each with its messenger. A closed one's wait until it opens."""
    return db.execute(
        """SELECT messenger, id FROM chats WHERE (is_open OR person_id IS NULL)
           AND id IN (SELECT chat_id FROM sent_messages WHERE is_outdated)"""
    ).fetchall()


def next_outdated(db: Db, chat: int) -> tuple[str, Sent] | None:
    """The latest first: it is the likeliest to be in sight."""
    row = db.execute(
        """SELECT message, told, has_picture, editable_until FROM sent_messages
           WHERE chat_id = ? AND is_outdated ORDER BY id DESC LIMIT 1""",
        (chat,),
    ).fetchone()
    if row is None:
        return None
    message, told, has_picture, until = row
    return message, Sent([Told(*each) for each in json.loads(told)], bool(has_picture), until)
