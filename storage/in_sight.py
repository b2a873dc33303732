"""Who has which table in sight on the page."""

from storage.file.database import Db


def at_table(db: Db, table: int) -> set[int]:
    sql = "SELECT person_id FROM in_sight WHERE table_id = ?"
    return {person for (person,) in db.execute(sql, (table,))}


def everywhere(db: Db) -> list[tuple[int, int]]:
    """Each table and person."""
    return db.execute("SELECT table_id, person_id FROM in_sight").fetchall()


def since(db: Db, table: int, person: int) -> float | None:
    sql = "SELECT since FROM in_sight WHERE table_id = ? AND person_id = ?"
    row = db.execute(sql, (table, person)).fetchone()
    return float(row[0]) if row else None


def add(db: Db, table: int, person: int, now: float) -> None:
    db.execute("INSERT OR IGNORE INTO in_sight VALUES (?, ?, ?)", (table, person, now))


def remove(db: Db, table: int, person: int) -> None:
    db.execute("DELETE FROM in_sight WHERE table_id = ? AND person_id = ?", (table, person))
