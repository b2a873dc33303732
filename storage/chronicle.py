"""Finished games in brief: a group's story, and a person's own figures."""

from collections import Counter

from pydantic import TypeAdapter

from engine.company.chronicle import Entry, Figures, Tally
from engine.game import Moment
from engine.table.holders import Holder
from storage.file.database import Db

_MOMENTS = TypeAdapter(tuple[tuple[int, Moment], ...])


def add(db: Db, group: int | None, entry: Entry) -> None:
    moments = _MOMENTS.dump_json(entry.moments).decode()
    values = (entry.table, group, entry.game, entry.at, entry.deals, moments)
    db.execute("INSERT INTO chronicle VALUES (?, ?, ?, ?, ?, ?)", values)
    scores = dict(enumerate(entry.scores))
    db.executemany(
        "INSERT INTO chronicle_players VALUES (?, ?, ?, ?, ?)",
        [(entry.table, n, *holder, scores.get(n)) for n, holder in enumerate(entry.players)],
    )


def games_of_group(db: Db, group: int) -> list[int]:
    """The latest first."""
    sql = "SELECT table_id FROM chronicle WHERE group_id = ? ORDER BY at DESC, table_id DESC"
    return [table for (table,) in db.execute(sql, (group,))]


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


def tallies(db: Db, group: int, game: str, most: int) -> list[Tally]:
    """Of those who played last, in the order in which they came to the club: it is no ranking."""
    rows = db.execute(
        """SELECT person_id, sum(score), count(*)
           FROM chronicle JOIN chronicle_players USING (table_id)
           WHERE group_id = ? AND game = ? AND person_id IS NOT NULL AND score IS NOT NULL
           GROUP BY 1 ORDER BY max(at) DESC LIMIT ?""",
        (group, game, most),
    )
    return sorted(Tally(*row) for row in rows)


def figures(db: Db, person: int, game: str) -> Figures:
    """Over the games that they still remember."""
    rows = db.execute(
        """SELECT score, place, moments,
               score = (SELECT min(score) FROM chronicle_players WHERE table_id = mine.table_id)
           FROM finishers JOIN chronicle USING (table_id)
           JOIN chronicle_players AS mine USING (table_id, person_id)
           WHERE person_id = ? AND remembered AND game = ? GROUP BY table_id""",
        (person, game),
    ).fetchall()
    moments = Counter(
        moment.kind
        for _, place, stored, _ in rows
        for _, moment in _MOMENTS.validate_json(stored)
        if moment.seat == place and not moment.by_stand_in
    )
    return Figures(len(rows), sum(row[3] for row in rows), sum(row[0] for row in rows), moments)


def move_group(db: Db, group: int, into: int) -> None:
    db.execute("UPDATE chronicle SET group_id = ? WHERE group_id = ?", (into, group))
