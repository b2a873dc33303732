"""Who has gone from which circle. It is kept with the removals, so that no restore undoes it."""

import sqlite3
from typing import NamedTuple

from storage.file.removals import CLUB

Db = sqlite3.Connection


class Parting(NamedTuple):
    circle: int
    person: int
    is_removed: bool  # or they left


def note(db: Db, parting: Parting) -> None:
    db.execute(f"REPLACE INTO apart.partings VALUES ({CLUB}, ?, ?, ?)", parting)


def take_back(db: Db, circle: int, person: int) -> None:
    sql = f"DELETE FROM apart.partings WHERE club = {CLUB} AND circle = ? AND id = ?"
    db.execute(sql, (circle, person))


def note_merging(db: Db, circle: int, into: int) -> None:
    """A backup may still have them as two."""
    db.execute(f"UPDATE apart.merged SET kept = ? WHERE club = {CLUB} AND kept = ?", (into, circle))
    db.execute(f"REPLACE INTO apart.merged VALUES ({CLUB}, ?, ?)", (circle, into))


def catch_up(db: Db) -> None:
    """At each start. Whoever went from two circles as one goes from each that is apart again."""
    db.execute(
        f"""REPLACE INTO apart.partings SELECT club, merged.id, person_id, is_removed
            FROM apart.merged JOIN apart.partings USING (club)
            JOIN circle_people ON circle_id = merged.id AND person_id = partings.id
            WHERE club = {CLUB} AND circle = kept AND is_member"""
    )
    db.execute(f"DELETE FROM apart.merged WHERE club = {CLUB} AND id IN (SELECT id FROM circles)")


def undone(db: Db) -> list[Parting]:
    """Those that the database may not know of."""
    rows = db.execute(
        f"""SELECT circle, partings.id, is_removed
            FROM apart.partings JOIN circles ON circles.id = circle
            LEFT JOIN circle_people ON circle_id = circle AND person_id = partings.id
            WHERE club = {CLUB} AND (is_member OR is_removed)"""
    )
    return [Parting(*row) for row in rows]


def highest_circle(db: Db) -> int:
    """No new one may be given a number that is listed here."""
    (most,) = db.execute(
        f"""SELECT max(circle) FROM (SELECT circle FROM apart.partings WHERE club = {CLUB}
            UNION ALL SELECT max(id, kept) FROM apart.merged WHERE club = {CLUB})"""
    ).fetchone()
    return int(most or 0)
