"""What the operator's tools read: counts, each messenger's health, and the file's soundness."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from engine.times import DAY
from storage.chat.messengers import month_of
from storage.file.database import Db

SILENT_SECONDS = 60  # six heartbeats
_TABLES_NAMED = 20


class Counts(NamedTuple):
    open_tables: int
    finished_games: int
    people: int
    profiles: int
    groups: int
    circles: int
    set_aside: list[int]


class MessengerHealth(NamedTuple):
    heartbeat: float | None = None
    down: bool = False
    problem: str = ""
    backlog: int = 0  # screens and notices that are owed now
    calls: int = 0  # this month


class Activity(NamedTuple):
    people_today: int  # who asked anything of the club in the last 24 hours
    people_this_week: int
    games_today: int  # that were finished
    games_a_day: float  # over the last seven days


class Ailment(StrEnum):
    MESSENGER = "messenger"
    DATABASE = "database"
    SET_ASIDE = "set-aside"
    DISK = "disk"
    BACKUP = "backup"
    WORKER = "worker"
    MAIL = "mail"
    PUSH = "push"
    FULL = "full"
    QUOTA = "quota"  # worth telling, but the club is still well


class Ill(NamedTuple):
    kind: Ailment
    subject: str  # a messenger's name, or empty
    detail: str  # in the log's English
    is_told: bool = False


def ills(db: Db) -> list[Ill]:
    rows = db.execute("SELECT * FROM ills")
    return [Ill(Ailment(kind), subject, text, bool(told)) for kind, subject, text, told in rows]


def is_well(db: Db, now: float) -> bool:
    (written_at,) = db.execute("SELECT seen_at FROM club").fetchone()
    is_running = written_at is not None and abs(now - written_at) <= SILENT_SECONDS
    return is_running and not set_aside(db) and all(i.kind is Ailment.QUOTA for i in ills(db))


def set_ills(db: Db, present: Iterable[Ill]) -> None:
    db.execute("DELETE FROM ills")
    db.executemany("INSERT INTO ills VALUES (?, ?, ?, ?)", present)


def activity(db: Db, now: float) -> Activity:
    def count(rows: str, days: int) -> int:
        return int(
            db.execute(f"SELECT count(*) FROM {rows} > ?", (now - days * DAY,)).fetchone()[0]
        )

    active, finished = "people WHERE active_at", "chronicle WHERE at"
    a_day = round(count(finished, 7) / 7, 1)
    return Activity(count(active, 1), count(active, 7), count(finished, 1), a_day)


def set_aside(db: Db) -> list[int]:
    return [table for (table,) in db.execute("SELECT table_id FROM open_tables WHERE set_aside")]


def ill_of_tables(tables: Iterable[int]) -> Ill:
    return Ill(Ailment.SET_ASIDE, "", ", ".join(map(str, sorted(tables)[:_TABLES_NAMED])))


def ill_tables(db: Db) -> list[int]:
    """A finished game has no row in `open_tables`, so only the ill remembers it."""
    named = [ill.detail for ill in ills(db) if ill.kind is Ailment.SET_ASIDE]
    return [int(table) for detail in named for table in detail.split(", ")]


def counts(db: Db) -> Counts:
    def count(rows: str) -> int:
        return int(db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])

    return Counts(
        count("open_tables"),
        count("(SELECT DISTINCT table_id FROM finishers)"),
        count("people WHERE NOT forgotten AND NOT is_outsider"),
        count("people WHERE has_profile"),
        count("chats WHERE person_id IS NULL"),
        count("circles"),
        sorted({*set_aside(db), *ill_tables(db)}),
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
