"""Brings reviews into people's own figures, and games that were not counted as they ended."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from bots.host.transaction import Transaction
from engine.game import Judgement, Verdict
from engine.review import PastDeal, principle_of
from engine.table.model import Table
from storage import figures, reviews, tables
from storage.figures import JudgedMove
from storage.file.database import Db, undoable

log = logging.getLogger(__name__)

# A move that comes in meanwhile waits for no more than these, and the rest of a game.
DEALS_AT_ONCE = 20


def count_review(tx: Transaction, table: int, deal: int) -> None:
    with _or_set_aside(tx.db, table):
        _count_decisions(tx.db, tx.table(table), deal)


def catch_up(tx: Transaction) -> None:
    """With a few of the uncounted tables."""
    db, deals = tx.db, 0
    while deals < DEALS_AT_ONCE and (table_id := figures.next_uncounted(db)):
        reviewed = reviews.judged_deals(db, table_id)
        deals += 1 + len(reviewed)
        with _or_set_aside(db, table_id):
            table = tx.table(table_id)
            if table.finished_at is not None:
                deals += table.deals
                tables.count_game(db, table)
            for deal in reviewed:
                _count_decisions(db, table, deal)
            figures.note_counted(db, table_id)


@contextmanager
def _or_set_aside(db: Db, table: int) -> Iterator[None]:
    """One that fails would fail again, and stand in the way of all the others."""
    try:
        with undoable(db):
            yield
    except sqlite3.OperationalError:
        raise
    except Exception as error:
        log.error("Table %d is not counted until the next start (%s)", table, type(error).__name__)
        figures.set_aside(db, table)


def _count_decisions(db: Db, table: Table, deal: int) -> None:
    """All that the master has judged, each for whoever made the move."""
    cards, _ = tables.past_deal(db, table, deal)
    judged = [
        JudgedMove(number, person, each.verdict, _slip(cards, number, each))
        for number, each in reviews.judgements(db, table.id, deal).items()
        if each and (person := table.holder_at(cards.moves[number].seat, deal, number).person)
    ]
    figures.add_decisions(db, table, deal, judged)


def _slip(cards: PastDeal, number: int, judged: Judgement) -> str | None:
    if judged.verdict is Verdict.GOOD:
        return None
    try:
        return principle_of(cards, number, judged)
    except ValueError:  # it was played under earlier rules
        return None
