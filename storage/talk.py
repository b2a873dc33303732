"""Talk at a table or a gathering, and whose talk a person has muted."""

from collections.abc import Sequence

from engine.company.talk import MOST_KEPT, Spoken
from storage.file.database import Db

_COLUMNS = ", ".join(Spoken._fields)


def at_table(db: Db, table: int) -> list[Spoken]:
    sql = f"SELECT {_COLUMNS} FROM talk WHERE table_id = ? ORDER BY id"
    return [Spoken(*row) for row in db.execute(sql, (table,))]


def add(db: Db, table: int, spoken: Spoken) -> None:
    marks = ", ".join("?" * len(spoken))
    db.execute(f"INSERT INTO talk (table_id, {_COLUMNS}) VALUES (?, {marks})", (table, *spoken))
    db.execute(
        "DELETE FROM talk WHERE id IN "
        "(SELECT id FROM talk WHERE table_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (table, MOST_KEPT),
    )


def at_gathering(db: Db, circle: int) -> list[Spoken]:
    sql = "SELECT sender, '', line, version, at FROM gathering_talk WHERE circle_id = ? ORDER BY id"
    return [Spoken(*row) for row in db.execute(sql, (circle,))]


def add_at_gathering(db: Db, circle: int, spoken: Spoken) -> None:
    values = (circle, spoken.sender, spoken.line, spoken.version, spoken.at)
    db.execute("INSERT INTO gathering_talk VALUES (NULL, ?, ?, ?, ?, ?)", values)
    db.execute(
        "DELETE FROM gathering_talk WHERE id IN "
        "(SELECT id FROM gathering_talk WHERE circle_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (circle, MOST_KEPT),
    )


def drop_of_gathering(db: Db, circle: int) -> None:
    db.execute("DELETE FROM gathering_talk WHERE circle_id = ?", (circle,))


def muted_by(db: Db, person: int) -> set[int]:
    return {muted for _, muted in mutes_of(db, [person])}


def mutes_of(db: Db, people: Sequence[int]) -> list[tuple[int, int]]:
    """Who has muted whom."""
    sql = f"SELECT * FROM talk_mutes WHERE person_id IN ({', '.join('?' * len(people))})"
    return db.execute(sql, people).fetchall()


def set_muted(db: Db, person: int, other: int, muted: bool) -> None:
    if muted:
        db.execute("INSERT OR IGNORE INTO talk_mutes VALUES (?, ?)", (person, other))
    else:
        db.execute("DELETE FROM talk_mutes WHERE person_id = ? AND muted = ?", (person, other))
