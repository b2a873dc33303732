"""The ways in which people prove who they are."""

import secrets
from collections.abc import Collection
from typing import NamedTuple

from storage.file import removals
from storage.file.database import Db
from storage.people import Account

EMAIL = "email"
# Before the key of an address that takes no notices. The key stays, for the links already sent.
_STOPPED = "stopped:"


class WayIn(NamedTuple):
    """One of a person's accounts."""

    id: int
    provider: str
    subject: str
    person: int
    label: str
    stop_key: str | None  # only while it takes notices
    is_messenger: bool

    @property
    def account(self) -> Account:
        return Account(self.provider, self.subject)


_TAKES_MAIL = f"stop_key NOT GLOB '{_STOPPED}*'"
_SELECT = f"""SELECT id, provider, subject, person_id, label, iif({_TAKES_MAIL}, stop_key, NULL),
    provider IN (SELECT name FROM messengers) FROM accounts"""


def get(db: Db, way: int) -> WayIn | None:
    return next(iter(_ways(db, "id = ?", way)), None)


def find(db: Db, account: Account) -> WayIn | None:
    return next(iter(_ways(db, "provider = ? AND subject = ?", *account)), None)


def of_person(db: Db, person: int) -> list[WayIn]:
    """The oldest first."""
    return _ways(db, "person_id = ?", person)


def first_messenger(db: Db, person: int) -> WayIn | None:
    """It names them. Unlike a guest or an address, such an account is hard to come by."""
    return next((way for way in of_person(db, person) if way.is_messenger), None)


def mailboxes(db: Db, people: Collection[int]) -> dict[int, WayIn]:
    """For each who has one, the latest address that takes notices."""
    which = f"person_id IN ({', '.join('?' * len(people))}) AND {_TAKES_MAIL}"
    return {way.person: way for way in _ways(db, which, *people)}


def by_stop_key(db: Db, key: str) -> WayIn | None:
    return next(iter(_ways(db, "stop_key IN (?, ?)", key, _STOPPED + key)), None)


def add(db: Db, account: Account, person: int, label: str) -> None:
    key = _new_stop_key() if account.provider == EMAIL else None
    db.execute(
        "INSERT INTO accounts (provider, subject, person_id, label, stop_key) "
        "VALUES (?, ?, ?, ?, ?)",
        (*account, person, label, key),
    )


def set_label(db: Db, account: Account, label: str) -> None:
    sql = "UPDATE accounts SET label = ?3 WHERE provider = ?1 AND subject = ?2 AND label != ?3"
    db.execute(sql, (*account, label))


def set_mail(db: Db, person: int, wanted: bool) -> None:
    for way in of_person(db, person):
        if way.provider == EMAIL:
            set_mailbox(db, way.id, wanted)


def set_mailbox(db: Db, way: int, wanted: bool) -> None:
    db.execute(
        "UPDATE accounts SET stop_key = ? || coalesce(replace(stop_key, ?, ''), ?) WHERE id = ?",
        ("" if wanted else _STOPPED, _STOPPED, _new_stop_key(), way),
    )
    removals.note_mail(db, way, wanted)


def remove(db: Db, way: WayIn) -> None:
    """With its chat, its mail and the sessions that came by it."""
    db.execute("DELETE FROM accounts WHERE id = ?", (way.id,))
    db.execute("DELETE FROM chats WHERE messenger = ? AND address = ?", way.account)
    db.execute(
        "UPDATE chats SET is_home = 1 WHERE id = (SELECT id FROM chats WHERE person_id = ? "
        "ORDER BY is_home DESC, is_open DESC LIMIT 1)",
        (way.person,),
    )
    db.execute("INSERT OR IGNORE INTO erasures VALUES (?)", (way.person,))


def _new_stop_key() -> str:
    return secrets.token_urlsafe(16)


def _ways(db: Db, which: str, *values: object) -> list[WayIn]:
    return [WayIn(*row) for row in db.execute(f"{_SELECT} WHERE {which} ORDER BY id", values)]
