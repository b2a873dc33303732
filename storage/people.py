"""People, their settings, and forgetting them."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Db


class Person(NamedTuple):
    id: int
    messenger: str | None  # None once forgotten
    account: str | None
    name: str
    reachable: bool
    has_profile: bool
    app_language: str | None
    plain_buttons: bool  # the app has no callback buttons
    language: str | None
    zone: str | None
    quiet: str | None  # "23-8", or "" for none
    forced_moves: bool | None
    pictures: bool | None
    zone_asked: bool
    learned: str  # the games and kinds of decision that need no more guidance
    writing: str  # the afterword, and the partner, that their next line is for
    chat: int | None


_COLUMNS = Person._fields[:-1]
_SELECT = (
    f"SELECT {', '.join(f'people.{column}' for column in _COLUMNS)}, chats.id "
    "FROM people LEFT JOIN chats ON chats.person_id = people.id"
)


def find(db: Db, messenger: str, account: str) -> Person | None:
    row = db.execute(
        f"{_SELECT} WHERE people.messenger = ? AND account = ?", (messenger, account)
    ).fetchone()
    return Person(*row) if row else None


def get(db: Db, person: int) -> Person:
    return Person(*db.execute(f"{_SELECT} WHERE people.id = ?", (person,)).fetchone())


def get_all(db: Db, ids: Iterable[int]) -> dict[int, Person]:
    return {person: get(db, person) for person in set(ids)}


def add(db: Db, messenger: str, account: str) -> Person:
    """A new guest. On every messenger, a private chat has its person's address."""
    (person,) = db.execute(
        "INSERT INTO people (messenger, account) VALUES (?, ?) RETURNING id", (messenger, account)
    ).fetchone()
    db.execute(
        "INSERT INTO chats (messenger, address, person_id) VALUES (?, ?, ?)",
        (messenger, account, person),
    )
    return get(db, person)


def save(db: Db, old: Person, new: Person) -> None:
    changes = {c: value for c, was, value in zip(_COLUMNS, old, new, strict=False) if was != value}
    if changes:
        columns = ", ".join(f"{column} = ?" for column in changes)
        db.execute(f"UPDATE people SET {columns} WHERE id = ?", (*changes.values(), old.id))


def forget(db: Db, person: int) -> None:
    """Leave only a bare id, for the seats in others' histories and the thanks they were given."""
    db.execute("DELETE FROM chats WHERE person_id = ?", (person,))
    db.execute("DELETE FROM whereabouts WHERE person_id = ?", (person,))
    db.execute("DELETE FROM words WHERE sender = ?", (person,))
    db.execute("DELETE FROM thanks WHERE receiver = ?", (person,))
    db.execute("DELETE FROM mutes WHERE ? IN (person_id, muted)", (person,))
    db.execute("UPDATE finishers SET remembered = 0 WHERE person_id = ? AND remembered", (person,))
    db.execute("REPLACE INTO people (id) VALUES (?)", (person,))
    db.execute("INSERT OR IGNORE INTO erasures VALUES (?)", (person,))
