"""A person's own figures. Only the rows behind them are written: triggers keep the totals."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.company.chronicle import Entry
from engine.company.figures import (
    TREND_DEALS,
    Amounts,
    DealScore,
    EndedDeal,
    Figures,
    Measure,
    OwnFigures,
    count_game,
)
from engine.game import Verdict
from engine.games import GAMES
from engine.table.model import Table
from storage.file.database import Db

_OF_A_GAME = ("game_amounts", "deal_scores")
_REMEMBERING = "SELECT person_id FROM finishers WHERE table_id = ?1 AND remembered"


class JudgedMove(NamedTuple):
    number: int
    person: int
    verdict: Verdict
    slip: str | None


def of_person(db: Db, person: int) -> OwnFigures:
    played = [own for game in GAMES if (own := _of_game(db, person, game)).amounts]
    played.sort(key=lambda own: -own.total(Measure.GAMES))
    counted = sum(own.total(Measure.GAMES) for own in played)
    return OwnFigures(played, in_all(db, person, Measure.GAMES) - counted)


def in_all(db: Db, person: int, measure: Measure) -> int:
    """One that is kept for the whole club: the games in their history, or their Authority."""
    sql = "SELECT amount FROM totals WHERE (person_id, game, measure, kind) = (?, '', ?, '')"
    return int(row[0]) if (row := db.execute(sql, (person, measure)).fetchone()) else 0


def add_game(db: Db, table: Table, entry: Entry, deals: Sequence[EndedDeal]) -> None:
    """For those who remember it, in place of whatever it had added before."""
    for rows in _OF_A_GAME:
        db.execute(f"DELETE FROM {rows} WHERE table_id = ?", (table.id,))
    # Whoever left before the end has no such game in their history.
    sql = f"DELETE FROM decisions WHERE table_id = ?1 AND person_id NOT IN ({_REMEMBERING})"
    db.execute(sql, (table.id,))
    for (person,) in db.execute(_REMEMBERING, (table.id,)).fetchall():
        amounts, scores = count_game(table, entry, deals, person)
        whose = (table.id, person, entry.game)
        db.executemany(
            "INSERT INTO game_amounts VALUES (?, ?, ?, ?, ?, ?)",
            [(*whose, *what, amount) for what, amount in amounts.items() if amount],
        )
        db.executemany(
            "INSERT INTO deal_scores VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(*whose, entry.at, *score) for score in scores],
        )


def add_decisions(db: Db, table: Table, deal: int, judged: Iterable[JudgedMove]) -> None:
    """Of those who remember the game, or still may. One that is already there stays as it is."""
    db.executemany(
        f"""INSERT INTO decisions (table_id, deal, number, person_id, game, verdict, slip, at)
            SELECT table_id, deal, number, ?5, ?3, ?6, ?7, at FROM moves
            WHERE (table_id, deal, number) = (?1, ?2, ?4) AND iif(
                ?8, ?5 IN ({_REMEMBERING}), NOT (SELECT forgotten FROM people WHERE id = ?5))
            ON CONFLICT DO NOTHING""",
        [(table.id, deal, table.game_name, *each, bool(table.finished_at)) for each in judged],
    )


def forget(db: Db, person: int) -> None:
    """What does not go with their history: reviews of games in play, and others' counts of them."""
    db.execute("DELETE FROM decisions WHERE person_id = ?", (person,))
    db.execute("DELETE FROM shared_games WHERE person_id = ?1 OR other = ?1", (person,))


def count_shared_afresh(db: Db, dropped: int, kept: int) -> None:
    """A game that both finished is one game of the one person that they have turned out to be."""
    shared = """SELECT table_id FROM finishers AS mine JOIN finishers AS theirs USING (table_id)
        WHERE mine.person_id = ?1 AND mine.remembered AND theirs.person_id = ?2"""
    db.execute(f"INSERT OR IGNORE INTO uncounted (table_id) {shared}", (dropped, kept))
    for rows in _OF_A_GAME:
        sql = f"DELETE FROM {rows} WHERE person_id = ?1 AND table_id IN ({shared})"
        db.execute(sql, (dropped, kept))


def next_uncounted(db: Db) -> int | None:
    """The latest first, since its people are the likeliest to look."""
    sql = "SELECT table_id FROM uncounted WHERE NOT set_aside ORDER BY 1 DESC LIMIT 1"
    return int(row[0]) if (row := db.execute(sql).fetchone()) else None


def note_counted(db: Db, table: int) -> None:
    db.execute("DELETE FROM uncounted WHERE table_id = ?", (table,))


def set_aside(db: Db, table: int) -> None:
    db.execute("REPLACE INTO uncounted SELECT id, 1 FROM tables WHERE id = ?", (table,))


def try_set_aside_again(db: Db) -> None:
    db.execute("UPDATE uncounted SET set_aside = 0 WHERE set_aside")


def _of_game(db: Db, person: int, game: str) -> Figures:
    whose = "WHERE person_id = ? AND game = ?"
    totals = db.execute(f"SELECT measure, kind, amount FROM totals {whose}", (person, game))
    amounts = Amounts({(Measure(measure), kind): amount for measure, kind, amount in totals})
    latest = db.execute(
        f"SELECT deal, points, share FROM deal_scores {whose} "
        "ORDER BY at DESC, table_id DESC, deal DESC LIMIT ?",
        (person, game, TREND_DEALS),
    )
    return Figures(game, amounts, [DealScore(*row) for row in latest][::-1])
