"""When the whole club, a service, a chat or an address was cut off, and what the clock has done."""

import math

from engine.table.outages import Outage, extended
from storage.addresses import Address, Way
from storage.file.database import Db

_OF_MESSENGER = "chat_id IS NULL AND messenger = :messenger"
_SHORTEST_SHOWN = 60  # screens give a deadline to the minute
_WOKEN_A_SECOND = 20  # so that no press or live turn waits behind them all


def of_club(db: Db, since: float) -> list[Outage]:
    return _outages(db, "chat_id IS NULL AND messenger IS NULL", since)


def of_chat(db: Db, chat: int, messenger: str, since: float) -> list[Outage]:
    """Its messenger's included."""
    which = f"chat_id = :chat OR {_OF_MESSENGER}"
    return _outages(db, which, since, chat=chat, messenger=messenger)


def of_address(db: Db, address: Address, since: float) -> list[Outage]:
    return _outages(db, _OF_MESSENGER, since, messenger=_address(address))


def any_since(db: Db, since: float) -> bool:
    return bool(_outages(db, "TRUE", since))


def mail_is_down(db: Db) -> bool:
    return bool(services_down(db, Way.MAIL))


def services_down(db: Db, way: Way) -> dict[str, float]:
    """Since when. The mail server is its way's only one, and has no name."""
    down = _going_on(db, way) | _going_on(db, f"{way}/*")
    return {name.partition("/")[2]: began for name, began in down.items()}


def set_service_down(db: Db, way: Way, service: str, is_down: bool, now: float) -> None:
    _set_down(db, _service(way, service), is_down, now)


def addresses_down(db: Db, way: Way) -> list[Address]:
    return [Address(way, int(name.partition(":")[2])) for name in _going_on(db, f"{way}:*")]


def is_down(db: Db, address: Address) -> bool:
    return _is_down(db, _address(address))


def failing_for(db: Db, address: Address, but_for: str | None, now: float) -> float:
    """Less the time in which the club was down, or the service named, which was not its doing."""
    for began, _ in of_address(db, address, math.inf):
        others = of_club(db, began)
        if but_for is not None:
            others += _outages(db, _OF_MESSENGER, began, messenger=_service(address.way, but_for))
        return now - began - (extended(now, others, began, now) - now)
    return 0


def begin_for_address(db: Db, address: Address, began: float) -> None:
    _set_down(db, _address(address), True, began)


def end_for_address(db: Db, address: Address, now: float) -> None:
    _set_down(db, _address(address), False, now)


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


def _service(way: Way, service: str) -> str:
    """In a messenger's place. The admins hear of it, but it stops no clock."""
    return f"{way}/{service}" if service else way


def _address(address: Address) -> str:
    """In a messenger's place too."""
    return f"{address.way}:{address.id}"


def _going_on(db: Db, names: str) -> dict[str, float]:
    which = "chat_id IS NULL AND messenger GLOB ? AND ended IS NULL"
    return dict(db.execute(f"SELECT messenger, began FROM outages WHERE {which}", (names,)))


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
