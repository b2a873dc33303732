"""A person's past mistakes, and when each is to be tried again."""

from typing import NamedTuple

from engine.table.model import Table
from engine.times import DAY, MINUTE
from storage.file.database import Db

MOST_OFFERED = 3
# One that is got right comes back once, so much later, and then rests.
COMES_BACK_AFTER = 3 * DAY
TIMES_TO_BE_RIGHT = 2
# The master first has time for the reviews that a game's players ask for.
_LOOKS_AFTER = 2 * MINUTE
_DEALS_LOOKED_AT = 3


class PastMove(NamedTuple):
    table: int
    deal: int
    number: int


def due(db: Db, person: int, now: float) -> list[PastMove]:
    """Those that have come back, then the latest mistakes, and then the latest inaccuracies.

    One for each deal, since its answer opens the hands.
    """
    by_deal: dict[tuple[int, int], PastMove] = {}
    for times_right in reversed(range(TIMES_TO_BE_RIGHT)):
        rows = db.execute(
            """SELECT table_id, deal, number FROM decisions
               WHERE person_id = ? AND verdict != 'good' AND times_right = ? AND due_at <= ?
               ORDER BY verdict DESC, at DESC""",
            (person, times_right, now),
        )
        while len(by_deal) < MOST_OFFERED and (row := rows.fetchone()):
            by_deal.setdefault(row[:2], PastMove(*row))
        rows.close()
    return list(by_deal.values())


def note_answered(db: Db, move: PastMove, is_right: bool, now: float) -> None:
    """Right, or given up. It counts only when it is due, and so once for a sitting."""
    answered = db.execute(
        """UPDATE decisions SET times_right = times_right + ?, due_at = ?
           WHERE (table_id, deal, number) = (?, ?, ?) AND verdict != 'good' AND due_at <= ?
           RETURNING person_id""",
        (is_right, now + COMES_BACK_AFTER, *move, now),
    ).fetchall()
    db.executemany(
        """UPDATE decisions SET due_at = max(due_at, ?)
           WHERE (table_id, deal, person_id) = (?, ?, ?)""",
        [(now + DAY, move.table, move.deal, person) for (person,) in answered],
    )


def look_for_more(db: Db, table: Table, now: float) -> None:
    """In the last deals of a game that has ended, for each player who has little to practise."""
    deals = range(table.deals)[-_DEALS_LOOKED_AT:] if table.game.review else ()
    waiting = "SELECT 1 FROM review_requests WHERE person_id = ? AND not_before NOT NULL"
    for seat, person in enumerate(each.person for each in table.seats):
        if person is None or db.execute(waiting, (person,)).fetchone():
            continue
        if len(due(db, person, now)) < MOST_OFFERED:
            own = (deal for deal in deals if table.holder_at(seat, deal, 0).person == person)
            db.executemany(
                """INSERT OR IGNORE INTO review_requests
                   (table_id, deal, person_id, is_delayed, not_before) VALUES (?, ?, ?, 1, ?)""",
                [(table.id, deal, person, now + _LOOKS_AFTER) for deal in own],
            )
