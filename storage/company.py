"""Warm words, the ledger of Authority, histories and partners."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.company.figures import Measure
from engine.company.words import GAMES_TO_BE_PARTNERS, Thanks, Word
from engine.times import DAY
from storage import figures
from storage.file.database import Db


class Partner(NamedTuple):
    person: int
    games: int
    last_table: int
    last_at: float


def words(db: Db, table: int) -> list[Word]:
    sql = "SELECT sender, recipient, phrase, line FROM words WHERE table_id = ? ORDER BY id"
    return [Word(*row) for row in db.execute(sql, (table,))]


def add_word(db: Db, table: int, word: Word) -> None:
    sql = "INSERT INTO words (table_id, sender, recipient, phrase, line) VALUES (?, ?, ?, ?, ?)"
    db.execute(sql, (table, *word))


def thanks_given(db: Db, giver: int, table: int, now: float) -> list[Thanks]:
    rows = db.execute(
        "SELECT giver, receiver, table_id, at FROM thanks "
        "WHERE giver = ? AND (table_id = ? OR at > ?)",
        (giver, table, now - DAY),
    )
    return [Thanks(*row) for row in rows]


def add_thanks(db: Db, earned: Iterable[Thanks]) -> None:
    db.executemany("INSERT INTO thanks VALUES (?, ?, ?, ?)", earned)


def authority(db: Db, person: int) -> int:
    return figures.in_all(db, person, Measure.AUTHORITY)


def games_played(db: Db, person: int) -> int:
    """The length of their history."""
    return figures.in_all(db, person, Measure.GAMES)


def history(db: Db, person: int, first: int = 0, most: int = -1) -> list[int]:
    """The tables of their finished games, the latest first."""
    rows = db.execute(
        "SELECT table_id FROM finishers WHERE person_id = ? AND remembered "
        "ORDER BY at DESC, table_id DESC LIMIT ? OFFSET ?",
        (person, most, first),
    )
    return [table for (table,) in rows]


def partners(db: Db, person: int) -> list[Partner]:
    rows = db.execute(
        "SELECT other, games, last_table, last_at FROM shared_games "
        "WHERE person_id = ? AND games >= ? ORDER BY games DESC, other",
        (person, GAMES_TO_BE_PARTNERS),
    )
    return [Partner(*row) for row in rows]


def are_partners(db: Db, person: int, other: int) -> bool:
    """By the games that either of them remembers."""
    (games,) = db.execute(
        "SELECT count(*) FROM finishers AS mine JOIN finishers AS theirs USING (table_id) "
        "WHERE mine.person_id = ? AND theirs.person_id = ? "
        "AND (mine.remembered OR theirs.remembered)",
        (person, other),
    ).fetchone()
    return bool(games >= GAMES_TO_BE_PARTNERS)


def muted_by(db: Db, person: int) -> list[int]:
    return [row[0] for row in db.execute("SELECT muted FROM mutes WHERE person_id = ?", (person,))]


def set_muted(db: Db, person: int, other: int, muted: bool) -> None:
    if muted:
        db.execute("INSERT OR IGNORE INTO mutes VALUES (?, ?)", (person, other))
    else:
        db.execute("DELETE FROM mutes WHERE person_id = ? AND muted = ?", (person, other))


def have_played(db: Db, person: int, other: int) -> bool:
    """Whether the other remembers a game with this person, as anyone who invites them does."""
    row = db.execute(
        "SELECT 1 FROM finishers AS theirs JOIN finishers AS mine USING (table_id) "
        "WHERE theirs.person_id = ? AND theirs.remembered AND mine.person_id = ?",
        (other, person),
    ).fetchone()
    return row is not None
