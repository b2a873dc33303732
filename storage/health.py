"""What the operator's tools read: counts, each messenger's health, and the file's soundness."""

from typing import NamedTuple

from storage.database import Db
from storage.messengers import month_of


class Counts(NamedTuple):
    open_tables: int
    finished_games: int
    people: int
    profiles: int
    groups: int
    set_aside: list[int]


class MessengerHealth(NamedTuple):
    heartbeat: float | None = None
    down: bool = False
    problem: str = ""
    backlog: int = 0  # screens and notices that are owed now
    calls: int = 0  # this month


def counts(db: Db) -> Counts:
    def count(rows: str) -> int:
        return int(db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])

    return Counts(
        count("open_tables"),
        count("(SELECT DISTINCT table_id FROM finishers)"),
        count("people WHERE NOT forgotten"),
        count("people WHERE has_profile"),
        count("chats WHERE person_id IS NULL"),
        [table for (table,) in db.execute("SELECT table_id FROM open_tables WHERE set_aside")],
    )


def of_messenger(db: Db, messenger: str, now: float) -> MessengerHealth:
    here = "JOIN chats ON chats.id = chat_id WHERE messenger = ?1"
    row = db.execute(
        f"""SELECT heartbeat,
                EXISTS (SELECT 1 FROM outages WHERE messenger = ?1 AND ended IS NULL),
                trouble,
                (SELECT count(*) FROM screens {here} AND wanted > shown)
                    + (SELECT count(*) FROM notices {here} AND held_until IS NULL),
                coalesce((SELECT calls FROM api_calls WHERE messenger = ?1 AND month = ?2), 0)
            FROM messengers WHERE name = ?1""",
        (messenger, month_of(now)),
    ).fetchone()
    return MessengerHealth(*row) if row else MessengerHealth()


def damage(db: Db) -> str | None:
    """The first thing that SQLite's own checks find wrong."""
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        return " ".join(verdict.split())
    orphan = db.execute("PRAGMA foreign_key_check").fetchone()
    return f"a row of {orphan[0]} points at nothing" if orphan else None
