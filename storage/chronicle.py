"""Finished games in brief: a circle's story."""

from collections.abc import Iterable
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.company.chronicle import ChroniclePage, Entry, Tally
from engine.game import Moment
from engine.table.holders import Holder
from storage.file.database import Db

_MOMENTS = TypeAdapter(tuple[tuple[int, Moment], ...])


class PageNumber(NamedTuple):
    gathering: int | None
    last_table: int


def add(db: Db, circle: int | None, gathering: int | None, entry: Entry) -> None:
    moments = _MOMENTS.dump_json(entry.moments).decode()
    values = (entry.table, circle, entry.game, entry.at, entry.deals, moments, gathering)
    db.execute("INSERT INTO chronicle VALUES (?, ?, ?, ?, ?, ?, ?)", values)
    scores = dict(enumerate(entry.scores))
    db.executemany(
        "INSERT INTO chronicle_players VALUES (?, ?, ?, ?, ?)",
        [(entry.table, n, *holder, scores.get(n)) for n, holder in enumerate(entry.players)],
    )


def set_circle(db: Db, table: int, circle: int) -> None:
    db.execute("UPDATE chronicle SET circle_id = ? WHERE table_id = ?", (circle, table))


def open_page(db: Db, circle: int, at: float) -> int:
    """For a gathering. It is not shown until a game is on it."""
    sql = "INSERT INTO gatherings VALUES (NULL, ?, ?) RETURNING id"
    return int(db.execute(sql, (circle, at)).fetchone()[0])


def note_who_came(db: Db, gathering: int, people: Iterable[int]) -> None:
    sql = "INSERT OR IGNORE INTO gathering_people VALUES (?, ?)"
    db.executemany(sql, [(gathering, person) for person in people])


def games_of(db: Db, circle: int) -> list[int]:
    """The latest first."""
    sql = "SELECT table_id FROM chronicle WHERE circle_id = ? ORDER BY at DESC, table_id DESC"
    return [table for (table,) in db.execute(sql, (circle,))]


def outline(db: Db, circle: int) -> list[tuple[str, float, int]]:
    """Each game's name, time and deals, the latest first."""
    sql = (
        "SELECT game, at, deals FROM chronicle WHERE circle_id = ? ORDER BY at DESC, table_id DESC"
    )
    return db.execute(sql, (circle,)).fetchall()


def pages_of(db: Db, circle: int) -> list[PageNumber]:
    """The latest first."""
    rows = db.execute(
        """SELECT gathering_id, max(table_id) FROM chronicle WHERE circle_id = ?
           GROUP BY coalesce(gathering_id, -table_id) ORDER BY max(at) DESC, 2 DESC""",
        (circle,),
    )
    return [PageNumber(*row) for row in rows]


def page(db: Db, number: PageNumber) -> ChroniclePage:
    if number.gathering and (found := page_of_gathering(db, number.gathering)):
        return found
    game = entry(db, number.last_table)
    return ChroniclePage(None, game.at, (), (game,))


def page_of_gathering(db: Db, gathering: int) -> ChroniclePage | None:
    """None if no game was finished at it."""
    sql = "SELECT table_id FROM chronicle WHERE gathering_id = ? ORDER BY at, table_id"
    entries = tuple(entry(db, table) for (table,) in db.execute(sql, (gathering,)).fetchall())
    began = db.execute("SELECT at FROM gatherings WHERE id = ?", (gathering,)).fetchone()
    if not (entries and began):
        return None
    sql = "SELECT person_id FROM gathering_people WHERE gathering_id = ? ORDER BY rowid"
    came = tuple(person for (person,) in db.execute(sql, (gathering,)))
    return ChroniclePage(gathering, began[0], came, entries)


def entry(db: Db, table: int) -> Entry:
    sql = "SELECT game, at, deals, moments FROM chronicle WHERE table_id = ?"
    game, at, deals, moments = db.execute(sql, (table,)).fetchone()
    rows = db.execute(
        "SELECT person_id, club_name, score FROM chronicle_players WHERE table_id = ? "
        "ORDER BY place",
        (table,),
    ).fetchall()
    players = tuple(Holder(person, club_name) for person, club_name, _ in rows)
    scores = tuple(score for *_, score in rows if score is not None)
    return Entry(table, game, at, deals, players, scores, _MOMENTS.validate_json(moments))


def tallies(db: Db, circle: int, game: str, most: int) -> list[Tally]:
    """Of those who played last, in the order in which they came to the club: it is no ranking."""
    rows = db.execute(
        """SELECT person_id, sum(score), count(*)
           FROM chronicle JOIN chronicle_players USING (table_id)
           WHERE circle_id = ? AND game = ? AND person_id IS NOT NULL AND score IS NOT NULL
           GROUP BY 1 ORDER BY max(at) DESC LIMIT ?""",
        (circle, game, most),
    )
    return sorted(Tally(*row) for row in rows)
