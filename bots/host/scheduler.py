"""APScheduler's few jobs. Deadlines and reminders are rows, so there is no job for any table."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bots.host import counting, membership, moderation, subscribing
from bots.host.host import Host
from bots.host.requests import Refused
from bots.host.transaction import Transaction
from bots.runtime.pacing import Allowance
from bots.runtime.tasks import Tasks
from engine.circle import decide as circle_rules
from engine.circle import members
from engine.table import clocks
from engine.table.model import Pace
from engine.table.news import Reminded
from engine.times import DAY, HOUR
from storage import circles, figures, housekeeping, orders, outages, tables
from storage.file import erasure
from storage.file.database import Db

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.25
HEARTBEAT_SECONDS = 10
HOUSEKEEPING_SECONDS = 3600
UNLIKELY_DOWNTIME = 60 * DAY
# Presses get their turn between two such batches.
TABLES_AT_ONCE = 50


class Scheduler:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sweeping = asyncio.Lock()
        self._clock, self._watching = host.clock, Tasks()
        # What it erases is gone for good, so a clock that may be wildly wrong gets an hour's grace.
        doubt = host.timekeeper.stopped_for > UNLIKELY_DOWNTIME
        self._next_housekeeping = self._clock.steady() + HOUSEKEEPING_SECONDS * doubt
        self._complaints = Allowance(per_second=1 / 60, burst=1)
        # By default a job that starts a second late is dropped.
        defaults = {"misfire_grace_time": None, "coalesce": True}
        self._jobs = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)

    async def start(self) -> None:
        await self._guarded(self.heartbeat)
        every = partial(self._jobs.add_job, self._guarded, "interval")
        every([self.sweep], seconds=SWEEP_SECONDS, next_run_time=datetime.now(UTC))
        every([self.heartbeat], seconds=HEARTBEAT_SECONDS)
        self._jobs.start()
        self._watching.start(self._watch_the_clock())

    async def stop(self) -> None:
        await self._watching.stop()
        if self._jobs.running:
            self._jobs.pause()
            await asyncio.sleep(0)  # a job that is cancelled before it begins is logged as a fault
            self._jobs.shutdown(wait=False)
            await asyncio.sleep(0)  # it shuts down on the loop's next turn
        await self._guarded(partial(self.heartbeat, last=True))

    async def sweep(self) -> None:
        """Do whatever has fallen due."""
        host = self._host
        async with self._sweeping:
            # At the start too, or a club that is often restarted would never get to it.
            if self._clock.steady() >= self._next_housekeeping:
                await self.keep_house()
            while True:
                if (reading := host.timekeeper.read()).has_news:
                    await host.run(_note_running)
                looked = await host.db.read(partial(self._what_is_due, now=reading.now))
                due, circles_due, thinking, has_reviews, has_orders = looked
                for table in thinking:
                    host.think(table)
                if has_reviews:
                    host.reviewer.wake()
                if has_orders:
                    await host.run(moderation.carry_out_stored)
                for client in host.clients:
                    await client.sweep(reading.now)
                await asyncio.gather(*(host.run_for_table(t, partial(_tick, t)) for t in due))
                await asyncio.gather(*map(self._tick_circle, circles_due))
                if max(len(due), len(circles_due)) < TABLES_AT_ONCE:
                    break
            if await host.db.read(host.dealer.has_work):
                host.dealer.wake()
            # A little at each sweep, so that a large club's past holds up no game in play.
            if await host.db.read(figures.next_uncounted):
                await host.run(counting.catch_up)

    async def heartbeat(self, last: bool = False) -> None:
        self._host.wrong_codes.forget_idle(self._clock.steady())
        self._host.proofs.forget_idle()
        beats = [client.heartbeat(last) for client in self._host.clients]
        await asyncio.gather(self._host.run(_note_running), *beats)
        if self._host.scrub_due:
            await self._host.scrub()

    async def keep_house(self) -> None:
        await self._host.run(subscribing.attend_to_sessions)
        for job in housekeeping.JOBS:
            await self._host.run(partial(_keep_house, job))
        await self._host.run(_let_lapsed_guests_go)
        self._next_housekeeping = self._clock.steady() + HOUSEKEEPING_SECONDS

    async def _tick_circle(self, circle: int) -> None:
        """One that fails must not fail every sweep, and so stop every clock."""
        try:
            await self._host.run(lambda tx: tx.act_in(circle, None, circle_rules.tick))
        except sqlite3.OperationalError:
            raise
        except Exception:
            log.exception("Circle %d is put off for an hour", circle)
            await self._host.run(lambda tx: circles.put_off(tx.db, circle, tx.now + HOUR))

    def _what_is_due(
        self, db: Db, now: float
    ) -> tuple[list[int], list[int], list[int], bool, bool]:
        return (
            tables.due(db, now, TABLES_AT_ONCE),
            circles.due(db, now, TABLES_AT_ONCE),
            tables.waiting_for_club_players(db),
            self._host.reviewer.has_work(db),
            bool(orders.waiting(db)),
        )

    async def _watch_the_clock(self) -> None:
        """Not a job: APScheduler goes by the host's clock, and would wait for it to catch up."""
        set_back = self._host.timekeeper.read().set_back
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            before, set_back = set_back, self._host.timekeeper.read().set_back
            if set_back != before:
                log.warning("The host's clock was set back by %.0f s", set_back - before)
                for job in self._jobs.get_jobs():
                    job.modify(next_run_time=datetime.now(UTC))

    async def _guarded(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            # Shutting down cancels a job, which APScheduler would report as a failure.
            with suppress(asyncio.CancelledError):
                await job()
        except sqlite3.OperationalError as error:
            if self._complaints.spend(None, self._clock.steady()):
                log.error("The database cannot be written: %s", error)


def _keep_house(job: str, tx: Transaction) -> None:
    housekeeping.sweep_up(tx.db, tx.now, job)
    tx.must_scrub = erasure.is_due(tx.db)


def _let_lapsed_guests_go(tx: Transaction) -> None:
    """Or one of them might stay its keeper for ever."""
    for person in circles.lapsed_guests(tx.db):
        membership.in_each(tx, person, members.drop)


def _note_running(tx: Transaction) -> None:
    outages.note_running(tx.db, tx.now)


def _tick(table: int, tx: Transaction) -> None:
    step = tx.act(tx.table(table), None, clocks.tick)
    reminded = [news.person for news in step.news if isinstance(news, Reminded)]
    for person in reminded if step.table.pace is Pace.DAYS else ():
        for other in tables.of_person(tx.db, person):
            if other.pace is Pace.DAYS and other.seat_of(person) in other.awaited:
                with suppress(Refused):
                    tx.act(other, None, clocks.remind_early, person)
