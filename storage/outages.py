"""When the whole club, a messenger or one chat was cut off, and what the host's clock has done."""

import math

from engine.table.outages import Outage
from storage.file.database import Db

_OF_MESSENGER = "chat_id IS NULL AND messenger = :messenger"
# In a messenger's place: the mail server, of which the admins hear, and with an account's number
# one address, whose reader's clock stops.
_MAIL, _MAILBOX = "mail", "mail:"
_SHORTEST_SHOWN = 60  # screens give a deadline to the minute
_WOKEN_A_SECOND = 20  # so that no press or live turn waits behind them all


def of_club(db: Db, since: float) -> list[Outage]:
    return _outages(db, "chat_id IS NULL AND messenger IS NULL", since)


def of_chat(db: Db, chat: int, messenger: str, since: float) -> list[Outage]:
    """Its messenger's included."""
    which = f"chat_id = :chat OR {_OF_MESSENGER}"
    return _outages(db, which, since, chat=chat, messenger=messenger)


def of_mailbox(db: Db, account: int, since: float) -> list[Outage]:
    return _outages(db, _OF_MESSENGER, since, messenger=f"{_MAILBOX}{account}")


def any_since(db: Db, since: float) -> bool:
    return bool(_outages(db, "TRUE", since))


def mail_is_down(db: Db) -> bool:
    return _is_down(db, _MAIL)


def set_mail_down(db: Db, is_down: bool, now: float) -> None:
    _set_down(db, _MAIL, is_down, now)


def mailboxes_down(db: Db) -> list[int]:
    rows = db.execute(
        "SELECT messenger FROM outages WHERE chat_id IS NULL AND messenger GLOB ? "
        "AND ended IS NULL",
        (f"{_MAILBOX}*",),
    )
    return [int(name.removeprefix(_MAILBOX)) for (name,) in rows]


def mailbox_refusing_for(db: Db, account: int, now: float) -> float:
    """Since the club and its mail server last failed, which was not the mailbox's doing."""
    for began, _ in of_mailbox(db, account, math.inf):
        others = [*of_club(db, began), *_outages(db, _OF_MESSENGER, began, messenger=_MAIL)]
        return now - max([began, *(outage.ended or now for outage in others)])
    return 0


def set_mailbox_down(db: Db, account: int, is_down: bool, now: float) -> None:
    _set_down(db, f"{_MAILBOX}{account}", is_down, now)


def begin_for_messenger(db: Db, messenger: str, now: float) -> None:
    """It counts from the last heartbeat, which errs on the players' side."""
    db.execute(
        "INSERT INTO outages SELECT name, NULL, coalesce(heartbeat, :now), NULL "
        "FROM messengers WHERE name = :messenger "
        f"AND NOT EXISTS (SELECT 1 FROM outages WHERE {_OF_MESSENGER} AND ended IS NULL)",
        {"messenger": messenger, "now": now},
    )


def end_for_messenger(db: Db, messenger: str, now: float) -> None:
    _show_new_deadlines(db, _end(db, _OF_MESSENGER, now, messenger=messenger), now)


def begin_for_chat(db: Db, chat: int, began: float) -> None:
    db.execute(
        "INSERT INTO outages SELECT NULL, id, ?, NULL FROM chats WHERE id = ?", (began, chat)
    )


def end_for_chat(db: Db, chat: int, now: float) -> None:
    _show_new_deadlines(db, _end(db, "chat_id = :chat", now, chat=chat), now, chat)


def end_for_all_chats(db: Db, now: float) -> None:
    """At a start: delivery finds out afresh which are held up."""
    _show_new_deadlines(db, _end(db, "chat_id IS NOT NULL", now), now)


def note_stoppage(db: Db, began: float, ended: float) -> None:
    """The club could take no moves."""
    db.execute("INSERT INTO outages VALUES (NULL, NULL, ?, ?)", (began, ended))
    _show_new_deadlines(db, ended - began, ended)


def read_clock(db: Db) -> tuple[float | None, float]:
    """When the club last ran, and all that the host's clock has been set back."""
    seen_at, set_back = db.execute("SELECT seen_at, set_back FROM club").fetchone()
    return seen_at, set_back


def note_running(db: Db, now: float) -> None:
    db.execute("UPDATE club SET seen_at = ?", (now,))


def note_set_back(db: Db, total: float) -> bool:
    """Move the stored times with the host's clock, if it is news. A table moves its own."""
    if by := total - read_clock(db)[1]:
        db.execute("UPDATE club SET set_back = ?, seen_at = seen_at - ?", (total, by))
        db.execute("UPDATE outages SET began = began - ?1, ended = ended - ?1", (by,))
        db.execute("UPDATE messengers SET heartbeat = heartbeat - ?", (by,))
        # In the order of their alarms, so that live tables come first.
        db.execute("UPDATE open_tables SET wake_at = wake_at / 1000")
    return bool(by)


def _end(db: Db, which: str, now: float, **values: int | str) -> float:
    """Returns how long the longest of them lasted."""
    sql = f"UPDATE outages SET ended = :now WHERE {which} AND ended IS NULL RETURNING began"
    ended = db.execute(sql, {"now": now, **values})
    return max((now - began for (began,) in ended), default=0)


def _show_new_deadlines(db: Db, lost: float, now: float, chat: int | None = None) -> None:
    """A table gives lost time back when it wakes, which by days would be hours from now."""
    if lost < _SHORTEST_SHOWN:
        return
    there = "AND table_id IN (SELECT table_id FROM screens WHERE chat_id = :chat)" if chat else ""
    db.execute(
        f"""UPDATE open_tables SET wake_at = min(wake_at, :now + place / {_WOKEN_A_SECOND})
            FROM (SELECT table_id AS id, row_number() OVER (ORDER BY wake_at) AS place
                  FROM open_tables WHERE NOT finished {there})
            WHERE table_id = id""",
        {"now": now, "chat": chat},
    )


def _is_down(db: Db, name: str) -> bool:
    return bool(_outages(db, _OF_MESSENGER, math.inf, messenger=name))


def _set_down(db: Db, name: str, is_down: bool, now: float) -> None:
    if not is_down:
        _end(db, _OF_MESSENGER, now, messenger=name)
    elif not _is_down(db, name):
        db.execute("INSERT INTO outages VALUES (?, NULL, ?, NULL)", (name, now))


def _outages(db: Db, which: str, since: float, **values: int | str) -> list[Outage]:
    sql = f"SELECT began, ended FROM outages WHERE ({which}) AND (ended IS NULL OR ended > :since)"
    return [Outage(*row) for row in db.execute(sql, {"since": since, **values})]
