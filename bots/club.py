"""Wires the club together, and starts and stops it in the right order."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from bots import messengers
from bots.config import ConfigError
from bots.delivery.courier import Courier
from bots.host.desk import Desk
from bots.host.host import Host
from bots.host.listener import Listener
from bots.host.scheduler import Scheduler
from bots.host.timekeeper import Timekeeper
from bots.house import House
from bots.messenger import Fault
from bots.tasks import Tasks
from bots.thinking import Thinker
from engine.table.decide import resume_from_backup
from storage import backup, outages, outbox, tables
from storage.database import Database
from storage.schema import unusable

# How long a messenger that does not answer may hold up the start.
FIRST_POLL_SECONDS = 5


@dataclass
class Club:
    host: Host
    scheduler: Scheduler
    listeners: list[Listener]


@asynccontextmanager
async def open_club(house: House, thinker: Thinker) -> AsyncIterator[Club]:
    """Raises StorageError or ConfigError if it cannot start."""
    async with AsyncExitStack() as stack:
        db = Database(house.config.club.path)
        await db.open()
        stack.push_async_callback(db.close)
        timekeeper = Timekeeper(house.clock, *await db.read(outages.read_clock))
        host, listeners, reading = Host(db, house, thinker, timekeeper), list[Listener](), Tasks()
        for messenger in messengers.switched_on(house.config):
            stack.push_async_callback(messenger.close)
            host.couriers[messenger.name] = Courier(messenger, db, house, host)
            listeners.append(Listener(messenger, host))
        try:
            await host.run(partial(_pick_up, restored=db.restored))
            for listener in listeners:
                await listener.prepare()
        except sqlite3.Error as error:
            raise unusable(db.path, error) from None
        scheduler = Scheduler(host, listeners, messengers.monthly_allowances(house.config))
        stack.push_async_callback(_stop_couriers, host)
        stack.push_async_callback(host.tasks.stop)
        stack.push_async_callback(scheduler.stop)
        stack.push_async_callback(reading.stop)

        await host.scrub()  # in case the last run ended in the middle of a /forget
        for listener in listeners:
            reading.start(listener.listen())
        await _hear_first(listeners)
        await scheduler.start()
        yield Club(host, scheduler, listeners)


def _pick_up(desk: Desk, restored: bool) -> None:
    db = desk.db
    outages.note_running(db, desk.now)
    outages.end_for_all_chats(db, desk.now)
    tables.try_set_aside_again(db)
    if restored:
        backup.catch_up(db)
        for table in tables.readable(db, tables.in_play(db)):
            desk.act(table, None, resume_from_backup, backup.lost_numbers())
    outbox.doubt(db)
    outbox.doubt_sends(db)
    outbox.reconsider_held(db)
    desk.owed = outbox.all_owed(db)


async def _hear_first(listeners: list[Listener]) -> None:
    """Updates that waited while the club was down come before any timer."""
    with suppress(TimeoutError):
        async with asyncio.timeout(FIRST_POLL_SECONDS):
            for listener in listeners:
                await listener.tried.wait()
    for listener in listeners:
        if listener.trouble and listener.trouble.fault is Fault.BAD_TOKEN:
            raise ConfigError(str(listener.trouble))


async def _stop_couriers(host: Host) -> None:
    await asyncio.gather(*(courier.stop() for courier in host.couriers.values()))
