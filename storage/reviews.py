"""The master's judgements of finished deals, and who waits for them."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.game import Judgement
from storage.file.database import Db

_STORED: TypeAdapter[Judgement | None] = TypeAdapter(Judgement | None)


class Wanted(NamedTuple):
    table: int
    deal: int
    person: int


_WANTED = "table_id, deal, person_id"
_THIS = f"({_WANTED}) = (?, ?, ?)"
_ASKED = "(not_before IS NULL)"  # the others are to find something to practise


def judgements(db: Db, table: int, deal: int) -> dict[int, Judgement | None]:
    sql = "SELECT number, judgement FROM judgements WHERE table_id = ? AND deal = ?"
    return {number: _STORED.validate_json(text) for number, text in db.execute(sql, (table, deal))}


def judged_deals(db: Db, table: int) -> list[int]:
    sql = "SELECT DISTINCT deal FROM judgements WHERE table_id = ?"
    return [deal for (deal,) in db.execute(sql, (table,))]


def keep(db: Db, table: int, deal: int, judged: Mapping[int, Judgement | None]) -> None:
    db.executemany(
        "REPLACE INTO judgements SELECT id, ?, ?, ? FROM tables WHERE id = ?",
        [(deal, n, _STORED.dump_json(each).decode(), table) for n, each in judged.items()],
    )


def ask(db: Db, wanted: Wanted) -> None:
    db.execute(f"DELETE FROM review_requests WHERE {_THIS} AND NOT {_ASKED}", wanted)
    sql = f"INSERT OR IGNORE INTO review_requests ({_WANTED}, is_delayed) VALUES (?, ?, ?, 0)"
    db.execute(sql, wanted)


def is_awaited(db: Db, wanted: Wanted) -> bool:
    sql = f"SELECT 1 FROM review_requests WHERE {_THIS} AND {_ASKED}"
    return bool(db.execute(sql, wanted).fetchone())


def is_delayed(db: Db, wanted: Wanted) -> bool:
    sql = f"SELECT 1 FROM review_requests WHERE {_THIS} AND {_ASKED} AND is_delayed"
    return bool(db.execute(sql, wanted).fetchone())


def awaited_by(db: Db, person: int) -> int:
    sql = f"SELECT count(*) FROM review_requests WHERE person_id = ? AND {_ASKED}"
    return int(db.execute(sql, (person,)).fetchone()[0])


def first_in_line(db: Db, now: float) -> Wanted | None:
    first = f"SELECT {_WANTED} FROM review_requests WHERE {{}} ORDER BY not_before, id LIMIT 1"
    row = db.execute(first.format(_ASKED)).fetchone()
    row = row or db.execute(first.format("not_before <= ?"), (now,)).fetchone()
    return Wanted(*row) if row else None


def any_untold(db: Db) -> bool:
    return bool(
        db.execute(f"SELECT 1 FROM review_requests WHERE {_ASKED} AND NOT is_delayed").fetchone()
    )


def delay_all(db: Db) -> list[Wanted]:
    """Returns those that were not delayed before."""
    sql = f"UPDATE review_requests SET is_delayed = 1 WHERE NOT is_delayed RETURNING {_WANTED}"
    return [Wanted(*row) for row in db.execute(sql).fetchall()]


def finish(db: Db, wanted: Wanted) -> None:
    """The same person's others go to the back of the line, so that people take turns."""
    db.execute(f"DELETE FROM review_requests WHERE {_THIS}", wanted)
    sql = f"SELECT id FROM review_requests WHERE person_id = ? AND {_ASKED} ORDER BY id"
    db.executemany(
        "UPDATE review_requests SET id = (SELECT max(id) + 1 FROM review_requests) WHERE id = ?",
        db.execute(sql, (wanted.person,)).fetchall(),
    )


def was_shown(db: Db, table: int, deal: int) -> bool:
    sql = "SELECT 1 FROM shown_deals WHERE table_id = ? AND deal = ?"
    return bool(db.execute(sql, (table, deal)).fetchone())


def note_shown(db: Db, table: int, deal: int) -> None:
    db.execute("INSERT INTO shown_deals VALUES (?, ?)", (table, deal))
