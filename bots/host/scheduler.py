"""APScheduler's few jobs. Deadlines and reminders are rows, so there is no job for any table."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bots.host.desk import Desk, Refused
from bots.host.host import Host
from bots.host.listener import Listener
from bots.messenger import Messenger
from bots.pacing import Allowance
from engine.table import clocks
from storage import housekeeping, messengers, outbox, tables
from storage.database import Db

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.25
HEARTBEAT_SECONDS = 10
HOUSEKEEPING_SECONDS = 3600
# Presses get their turn between two such batches.
TABLES_AT_ONCE = 50
WARN_AT_SHARE = 0.8
STOPPED = "the club was stopped"


class Scheduler:
    def __init__(
        self, host: Host, listeners: Sequence[Listener], allowances: dict[str, int]
    ) -> None:
        self._host, self._listeners, self._allowances = host, listeners, allowances
        self._sweeping = asyncio.Lock()
        self._warned: set[tuple[str, str]] = set()
        self._complaints = Allowance(per_second=1 / 60, burst=1)
        # By default a job that starts a second late is dropped.
        defaults = {"misfire_grace_time": None, "coalesce": True}
        self._jobs = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)

    async def start(self) -> None:
        await self._guarded(self.heartbeat)
        every = partial(self._jobs.add_job, self._guarded, "interval")
        every([self.sweep], seconds=SWEEP_SECONDS, next_run_time=datetime.now(UTC))
        every([self.heartbeat], seconds=HEARTBEAT_SECONDS)
        every([self.keep_house], seconds=HOUSEKEEPING_SECONDS)
        self._jobs.start()

    async def stop(self) -> None:
        if self._jobs.running:
            self._jobs.shutdown(wait=False)
            await asyncio.sleep(0)  # it shuts down on the loop's next turn
        await self._guarded(partial(self.heartbeat, last=True))

    async def sweep(self) -> None:
        """Do whatever has fallen due."""
        host = self._host
        async with self._sweeping:
            while True:
                due, thinking, held = await host.db.read(
                    partial(_what_is_due, now=host.house.now())
                )
                for table in thinking:
                    host.think(table)
                if held:
                    await host.run(_release)
                await asyncio.gather(*(host.run_for_table(t, partial(_tick, t)) for t in due))
                if len(due) < TABLES_AT_ONCE:
                    return

    async def heartbeat(self, last: bool = False) -> None:
        await asyncio.gather(*(self._beat_for(listener, last) for listener in self._listeners))
        if self._host.scrub_due:
            await self._host.scrub()

    async def keep_house(self) -> None:
        await self._host.db.write(lambda db: housekeeping.sweep_up(db, self._host.house.now()))

    async def _beat_for(self, listener: Listener, last: bool) -> None:
        messenger, trouble = listener.messenger, STOPPED if last else listener.report()
        listener.forget_idle()
        calls, messenger.calls = messenger.calls, 0
        try:
            desk, total = await self._host.run(partial(_beat, listener, calls, trouble))
        except sqlite3.Error:
            messenger.calls += calls
            raise
        self._watch_allowance(messenger, total, messengers.month_of(desk.now))

    def _watch_allowance(self, messenger: Messenger, calls: int, month: str) -> None:
        name, allowed = messenger.name, self._allowances.get(messenger.name, 0)
        if allowed and calls >= WARN_AT_SHARE * allowed and (name, month) not in self._warned:
            self._warned.add((name, month))
            warning = "%s: %d of this month's %d calls are used (%s.monthly_calls)"
            log.warning(warning, messenger.traits.title, calls, allowed, name)

    async def _guarded(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            # Shutting down cancels a job, which APScheduler would report as a failure.
            with suppress(asyncio.CancelledError):
                await job()
        except sqlite3.OperationalError as error:
            if self._complaints.spend(None, self._host.house.now()):
                log.error("The database cannot be written: %s", error)


def _what_is_due(db: Db, now: float) -> tuple[list[int], list[int], bool]:
    return (
        tables.due(db, now, TABLES_AT_ONCE),
        tables.waiting_for_club_players(db),
        outbox.has_notices_to_release(db, now),
    )


def _release(desk: Desk) -> None:
    desk.owed += outbox.release_notices(desk.db, desk.now)


def _tick(table: int, desk: Desk) -> None:
    desk.act(desk.table(table), None, clocks.tick)
    for person in list(desk.reminded):
        for other in tables.of_person(desk.db, person):
            with suppress(Refused):
                desk.act(other, None, clocks.remind_early, person)


def _beat(listener: Listener, calls: int, trouble: str, desk: Desk) -> int:
    name = listener.messenger.name
    if listener.courier.stalled:
        # People who cannot be shown their turn are as cut off as those who cannot be heard.
        messengers.begin_outage(desk.db, name, desk.now)
    elif listener.up and listener.courier.failing_since is None:
        messengers.beat(desk.db, name, desk.now)
    messengers.set_trouble(desk.db, name, trouble)
    return messengers.count_calls(desk.db, name, calls, desk.now)
