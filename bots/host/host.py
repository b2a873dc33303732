"""Runs each piece of work as a transaction, and afterwards wakes whoever has something to do."""

import asyncio
import logging
import secrets
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from bots.host import handlers, starting
from bots.host.clients import ClockSetBack
from bots.host.dealer import Dealer
from bots.host.proofs import Proofs
from bots.host.requests import Caller, Forget, Outcome, Refused, Request
from bots.host.reviewer import Reviewer
from bots.host.settings import Settings
from bots.host.timekeeper import ClockReading, Timekeeper
from bots.host.transaction import Client, Transaction
from bots.runtime.clock import Clock
from bots.runtime.pacing import Allowance
from bots.runtime.tasks import Tasks
from bots.thinking import Thinker
from engine.game import Move, Reason
from engine.table import automatic
from engine.table.model import Table
from engine.times import HOUR
from engine.ways import SharedDeal
from storage import outages, shared_deals, tables
from storage.file.database import Database, Db, afterwards

log = logging.getLogger(__name__)
T = TypeVar("T")

SLOW_SCRUB_SECONDS = 2
_SET_ASIDE = "Table %d is set aside until the next start: %s"


class Host:
    def __init__(self, db: Database, settings: Settings, clock: Clock, thinker: Thinker) -> None:
        self.db, self.settings, self.clock = db, settings, clock
        self.clients: list[Client] = []
        self.tasks = Tasks()
        self.scrub_due = False
        self.wrong_codes = Allowance(
            settings.wrong_codes_per_hour / HOUR, settings.wrong_codes_per_hour
        )
        self.proofs = Proofs(clock)
        self.reviewer = Reviewer(db, self.run, clock, thinker, self.tasks)
        self.dealer = Dealer(db, clock, thinker, self.tasks)
        self._next_scrub, self._is_scrubbing = 0.0, False
        self._thinker = thinker
        self._thinking: dict[int, bool] = {}  # for each table: whether to look once more
        self.unreadable: set[int] = set()  # met in this run, finished games too
        db.on_unreadable = self._met_unreadable

    async def start(self) -> None:
        """Once its clients are listed, and before any other work."""
        self.timekeeper = Timekeeper(self.clock, *await self.db.read(outages.read_clock))
        await self.run(starting.pick_up)
        await self.scrub()  # in case the last run ended in the middle of a /forget

    async def ask(self, caller: Caller, request: Request) -> Outcome:
        """One request in a transaction of its own. Raises Refused."""

        def work(tx: Transaction) -> Outcome:
            tx.must_scrub = isinstance(request, Forget)  # even if the asker is gone by then
            return handlers.handle(tx, caller, request)

        _, outcome = await self.run(work)
        if isinstance(request, Forget):
            await self.scrub()
        return outcome

    def run(self, work: Callable[[Transaction], T]) -> asyncio.Future[tuple[Transaction, T]]:
        """Queued at once, so work is done in the order that it was asked for.

        Cancelling ends only the wait: the work is still done, and everyone is told of it.
        """
        reading, give_backs = self.timekeeper.read(), list[Callable[[], None]]()

        def transaction(db: Db) -> tuple[Transaction, T]:
            self.proofs.note_spending(give_backs)
            tx = Transaction(
                db,
                self.settings,
                self.clients,
                self.clock,
                self.wrong_codes,
                self.proofs,
                reading.now,
                reading.set_back,
                afterwards(db),
            )
            if reading.has_news and reading.store(db):
                tx.announce(ClockSetBack())
            return tx, work(tx)

        done = self.db.write(transaction)
        done.add_done_callback(partial(self._follow_up, reading, give_backs))
        return asyncio.shield(done)

    async def run_for_table(self, table: int, work: Callable[[Transaction], object]) -> None:
        """For work that nobody is waiting on. A table that breaks it would break it again."""
        try:
            await self.run(work)
        except Refused:
            pass
        except sqlite3.OperationalError:
            raise
        except Exception as error:
            await self._give_up_on(table, error)

    async def _give_up_on(self, table: int, error: Exception) -> None:
        if not (isinstance(error, tables.UnreadableTable) and error.table == table):
            log.error(_SET_ASIDE, table, type(error).__name__, exc_info=error)
        await self._set_aside(table)

    def _met_unreadable(self, table: int, error: Exception) -> None:
        """By any reader: a chat, the page, a list that leaves it out, or a timer."""
        if table not in self.unreadable:
            self.unreadable.add(table)
            log.error(_SET_ASIDE, table, error)
            self.tasks.start(self._set_aside(table))

    async def _set_aside(self, table: int) -> None:
        with suppress(sqlite3.Error):  # its next timer tries again, and the watchdog knows of it
            await self.db.write(lambda db: tables.set_aside(db, table))

    async def scrub(self) -> None:
        """Erase what was forgotten from the database's files. A large club is not waited for."""
        if self._is_scrubbing or time.monotonic() < self._next_scrub:
            self.scrub_due = True  # for a later heartbeat
            return
        self._is_scrubbing, self.scrub_due, done = True, False, asyncio.Event()
        self.tasks.start(self._scrub(done))
        with suppress(TimeoutError):
            await asyncio.wait_for(done.wait(), SLOW_SCRUB_SECONDS)

    async def _scrub(self, done: asyncio.Event) -> None:
        began = time.monotonic()
        try:
            is_clean = await self.db.scrub()
            self.scrub_due |= not is_clean
        finally:
            self._is_scrubbing = False
            done.set()
        # It keeps the disk busy, so nobody may have it done again and again.
        if (took := time.monotonic() - began) > SLOW_SCRUB_SECONDS:
            self._next_scrub = began + 4 * took

    def think(self, table: int) -> None:
        if table not in self._thinking:
            self.tasks.start(self._think(table))
        self._thinking[table] = True

    def _follow_up(
        self,
        reading: ClockReading,
        give_backs: list[Callable[[], None]],
        done: asyncio.Future[tuple[Transaction, T]],
    ) -> None:
        if isinstance(done.exception(), sqlite3.OperationalError):
            self.timekeeper.not_stored(reading)
            _call_each(give_backs)
        elif not done.exception():
            self.timekeeper.stored(reading)
            tx = done.result()[0]
            self.scrub_due |= tx.must_scrub
            _call_each(tx.afterwards)
            for table in tx.thinking:
                self.think(table)
            if tx.wants_review:
                self.reviewer.wake()
            for tried, origin in tx.second_tries:
                self.reviewer.answer_later(tried, origin)

    async def _think(self, table_id: int) -> None:
        """Club players think outside any transaction, and their moves come in like a press."""
        try:
            while self._thinking[table_id]:
                self._thinking[table_id] = False
                table = await self.db.read(lambda db: tables.load(db, table_id))
                if table and (questions := automatic.questions(table)):
                    seat, decision, level, view = questions[0]
                    game, seed, why = table.game, secrets.randbits(31), None
                    if level is None:
                        person = table.seats[seat].person
                        assert person is not None
                        move, why = await self._thinker.hint(game, view, seed, person)
                    elif shared := await self._shared_at(table):
                        move = await self.dealer.answer(shared, seat, view, table.people)
                    else:
                        move = await self._thinker.suggest(game, view, level, seed, table.people)
                    answer = partial(_answer, table_id, decision, move, why)
                    await self.run_for_table(table_id, answer)
        except sqlite3.OperationalError:
            pass  # the next sweep asks again
        except Exception as error:
            await self._give_up_on(table_id, error)
        finally:
            del self._thinking[table_id]

    async def _shared_at(self, table: Table) -> SharedDeal | None:
        number = table.shared_deal
        return await self.db.read(lambda db: shared_deals.get(db, number)) if number else None


def _call_each(calls: list[Callable[[], None]]) -> None:
    for call in calls:
        try:
            call()
        except Exception:  # the others must still be told
            log.exception("Following up a transaction failed")


def _answer(table: int, decision: int, move: Move, why: Reason | None, tx: Transaction) -> None:
    tx.act(tx.table(table), None, automatic.answer, decision, move, why)
