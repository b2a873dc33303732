"""Deals that several people play: the deal of the day, and those handed to a circle."""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from enum import StrEnum
from itertools import pairwise
from typing import Any, NamedTuple

from engine.cards import read_cards, write_cards
from engine.game import AnyGame, Move, read_move, read_moves
from engine.games import GAMES
from engine.table.model import Phase, Table
from engine.table.set_deals import Setup
from engine.ways import SharedDeal
from storage.file.database import Db

_ROWS = """SELECT id, game, options, players, seat, deck, at, day, circle_id, giver, deal, master
    FROM shared_deals"""
_READY = "day IS NULL AND circle_id IS NULL"
_TRIES = "SELECT person_id, stage, table_id, moves FROM tries"


class Stage(StrEnum):
    """Where someone who is two people has two, the earlier in this list stays."""

    OVER = "over"
    SEEN = "seen"  # they were at the table where it was first dealt
    BEGUN = "begun"


class Try(NamedTuple):
    person: int
    stage: Stage
    table: int | None
    moves: tuple[Move, ...]  # once its table has finished, or closed


class Origin(NamedTuple):
    """Of a deal that is handed on."""

    circle: int
    giver: int
    table: int
    deal: int


def add(db: Db, game: AnyGame, setup: Setup, now: float, origin: Origin | None = None) -> int:
    options, players, seat, deck = setup
    values = (game.name, json.dumps(dict(options)), players, seat, write_cards(deck), now)
    (number,) = db.execute(
        """INSERT INTO shared_deals
           (game, options, players, seat, deck, at, circle_id, giver, table_id, deal)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        (*values, *(origin or [None] * len(Origin._fields))),
    ).fetchone()
    return int(number)


def get(db: Db, shared: int) -> SharedDeal | None:
    return next(iter(_found(db, "id = ?", shared)), None)


def of_day(db: Db, day: date) -> SharedDeal | None:
    return next(iter(_found(db, "day = ?", day.isoformat())), None)


def ready(db: Db) -> SharedDeal | None:
    return next(iter(_found(db, _READY)), None)


def drop_ready(db: Db) -> None:
    db.execute(f"DELETE FROM shared_deals WHERE {_READY}")


def set_day(db: Db, shared: int, day: date, now: float) -> None:
    sql = "UPDATE shared_deals SET day = ?, at = ? WHERE id = ?"
    db.execute(sql, (day.isoformat(), now, shared))


def handed_to(db: Db, circle: int, since: float) -> list[SharedDeal]:
    return _found(db, "circle_id = ? AND at > ?", circle, since)


def circles_handed(db: Db, table: int, deal: int) -> list[int]:
    sql = "SELECT circle_id FROM shared_deals WHERE table_id = ? AND deal = ?"
    return [circle for (circle,) in db.execute(sql, (table, deal))]


def lacking_a_master(db: Db) -> SharedDeal | None:
    return next(iter(_found(db, "master = ''")), None)


def set_master(db: Db, shared: int, moves: Sequence[Move]) -> None:
    db.execute("UPDATE shared_deals SET master = ? WHERE id = ?", (_written(moves), shared))


def answer(db: Db, shared: int, position: int) -> Move | None:
    sql = "SELECT move FROM shared_answers WHERE shared_id = ? AND position = ?"
    row = db.execute(sql, (shared, position)).fetchone()
    return read_move(row[0]) if row else None


def keep_answer(db: Db, shared: int, position: int, move: Move) -> Move:
    """The first that was given stands, and is returned."""
    sql = "INSERT OR IGNORE INTO shared_answers SELECT id, ?, ? FROM shared_deals WHERE id = ?"
    db.execute(sql, (position, str(move), shared))
    return answer(db, shared, position) or move


def try_of(db: Db, shared: int, person: int) -> Try | None:
    rows = db.execute(f"{_TRIES} WHERE shared_id = ? AND person_id = ?", (shared, person))
    if own := next(map(_try, rows), None):
        return own
    return Try(person, Stage.SEEN, None, ()) if twin_at(db, shared, person, Stage.OVER) else None


def twin_at(db: Db, shared: int, person: int, stage: Stage) -> int | None:
    """The same cards as handed to another circle, if their try of those is at this stage."""
    row = db.execute(
        """SELECT twin.id FROM shared_deals AS this
           JOIN shared_deals AS twin USING (table_id, deal) JOIN tries ON shared_id = twin.id
           WHERE this.id = ? AND person_id = ? AND stage = ?""",
        (shared, person, stage),
    ).fetchone()
    return int(row[0]) if row else None


def played_among(db: Db, shared: int, circles: Iterable[int], person: int | None) -> list[Try]:
    """The finished tries of these circles' members, and of this person, in the order played."""
    rows = db.execute(
        f"""{_TRIES} WHERE shared_id = ? AND stage = ? AND (person_id = ? OR person_id IN (
                SELECT person_id FROM circle_people
                WHERE is_member AND circle_id IN (SELECT value FROM json_each(?))))
            ORDER BY at, person_id""",
        (shared, Stage.OVER, person, json.dumps(list(circles))),
    )
    return [*map(_try, rows)]


def note_try(db: Db, shared: int, each: Try, now: float) -> None:
    values = (shared, each.person, each.stage, each.table, _written(each.moves), now)
    db.execute("REPLACE INTO tries VALUES (?, ?, ?, ?, ?, ?)", values)


def follow_table(db: Db, table: Table) -> None:
    """A try outlives its table. One that closes unfinished can be taken up where it stopped."""
    if table.finished_at is None and table.phase is not Phase.CLOSED:
        return
    stage = Stage.BEGUN if table.finished_at is None else Stage.OVER
    db.execute(
        """UPDATE tries SET stage = ?, moves = ?, at = coalesce(?, at)
           WHERE table_id = ? AND stage = ?""",
        (stage, _written(m.move for m in table.history), table.finished_at, table.id, Stage.BEGUN),
    )


def drop_second_tries(db: Db, person: int, other: int) -> list[int]:
    """Of two who are one. Returns the tables of those that no longer count."""
    rows = db.execute(
        "SELECT shared_id, stage, at, person_id, table_id FROM tries WHERE person_id IN (?, ?)",
        (person, other),
    ).fetchall()
    rows.sort(key=lambda row: (row[0], list(Stage).index(row[1]), row[2]))
    seconds = [row for first, row in pairwise(rows) if first[0] == row[0]]
    sql = "DELETE FROM tries WHERE shared_id = ? AND person_id = ?"
    db.executemany(sql, [(shared, whose) for shared, _, _, whose, _ in seconds])
    return [table for *_, table in seconds if table]


def _found(db: Db, where: str, *values: object) -> list[SharedDeal]:
    return [*map(_shared, db.execute(f"{_ROWS} WHERE {where} ORDER BY id", values))]


def _shared(row: Sequence[Any]) -> SharedDeal:
    number, game, options, players, seat, deck, at, day, circle, giver, deal, master = row
    setup = Setup(json.loads(options), players, seat, read_cards(deck))
    day = day and date.fromisoformat(day)
    return SharedDeal(
        number, GAMES[game], setup, at, day, circle, giver, deal or 0, read_moves(master)
    )


def _try(row: tuple[int, str, int | None, str]) -> Try:
    person, stage, table, moves = row
    return Try(person, Stage(stage), table, read_moves(moves))


def _written(moves: Iterable[Move]) -> str:
    return ",".join(map(str, moves))
