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

from bots.delivery.courier import Courier
from bots.host import members
from bots.host.desk import Desk, Refused
from bots.host.timekeeper import Reading, Timekeeper
from bots.house import House
from bots.tasks import Tasks
from bots.thinking import Thinker
from engine.game import Move
from engine.table import automatic
from storage import chats, outages, people, tables
from storage.chats import Chat
from storage.database import Database, Db
from storage.outbox import Owed

log = logging.getLogger(__name__)
T = TypeVar("T")

SLOW_SCRUB_SECONDS = 0.5


class Host:
    def __init__(
        self, db: Database, house: House, thinker: Thinker, timekeeper: Timekeeper
    ) -> None:
        self.db, self.house, self.timekeeper = db, house, timekeeper
        self.couriers: dict[str, Courier] = {}
        self.tasks = Tasks()
        self.scrub_due = False
        self._next_scrub = 0.0
        self._thinker = thinker
        self._thinking: dict[int, bool] = {}  # for each table: whether to look once more

    def run(self, work: Callable[[Desk], T]) -> asyncio.Future[tuple[Desk, T]]:
        """Queued at once, so work is done in the order that it was asked for."""
        reading = self.timekeeper.read()

        def transaction(db: Db) -> tuple[Desk, T]:
            if reading.has_news:
                reading.store(db)
            desk = Desk(db, self.house, reading.now, reading.set_back)
            return desk, work(desk)

        done = self.db.write(transaction)
        done.add_done_callback(partial(self._follow_up, reading))
        return done

    async def run_for_table(self, table: int, work: Callable[[Desk], object]) -> None:
        """For work that nobody is waiting on. A table that breaks it would break it again."""
        try:
            await self.run(work)
        except Refused:
            pass
        except sqlite3.OperationalError:
            raise
        except Exception as error:
            await self.set_aside(table, error)

    async def set_aside(self, table: int, error: Exception) -> None:
        trace = None if isinstance(error, tables.UnreadableTable) else error
        reason = type(error).__name__ if trace else error
        log.error("Table %d is set aside until the next start: %s", table, reason, exc_info=trace)
        with suppress(sqlite3.Error):
            await self.db.write(lambda db: tables.set_aside(db, table))

    async def scrub(self) -> None:
        """Erase what was forgotten from the database's files, or else at a later heartbeat."""
        began = time.monotonic()
        self.scrub_due = began < self._next_scrub or not await self.db.scrub()
        # In a large club it holds up every move, so nobody may have it done again and again.
        if (took := time.monotonic() - began) > SLOW_SCRUB_SECONDS:
            self._next_scrub = began + 30 * took

    def wake(self, owed: list[Owed]) -> None:
        for messenger, chat, urgency in owed:
            if courier := self.couriers.get(messenger):
                courier.wake(chat, urgency)

    def think(self, table: int) -> None:
        if table not in self._thinking:
            self.tasks.start(self._think(table))
        self._thinking[table] = True

    async def chat_closed(self, chat: Chat) -> None:
        def close(desk: Desk) -> None:
            if chat.person and (person := people.get(desk.db, chat.person)).chat:
                members.lose_touch(desk, person)

        await self.run(close)

    async def chat_relocated(self, chat: Chat, address: str) -> None:
        def relocate(desk: Desk) -> None:
            if current := chats.get(desk.db, chat.id):
                members.relocate(desk, current, address)

        await self.run(relocate)

    async def chat_held_up(self, chat: int, seconds: float) -> None:
        await self.run(lambda desk: outages.begin_for_chat(desk.db, chat, desk.now - seconds))

    async def chat_freed(self, chat: int) -> None:
        await self.run(lambda desk: outages.end_for_chat(desk.db, chat, desk.now))

    def _follow_up(self, reading: Reading, done: asyncio.Future[tuple[Desk, T]]) -> None:
        if done.cancelled():
            return
        if isinstance(done.exception(), sqlite3.OperationalError):
            self.timekeeper.not_stored(reading)
        elif not done.exception():
            self.timekeeper.stored(reading)
            desk = done.result()[0]
            self.wake(desk.owed)
            for table in desk.thinking:
                self.think(table)

    async def _think(self, table_id: int) -> None:
        """Club players think outside any transaction, and their moves come in like a press."""
        try:
            while self._thinking[table_id]:
                self._thinking[table_id] = False
                table = await self.db.read(lambda db: tables.load(db, table_id))
                if table and (questions := automatic.questions(table)):
                    _, decision, level, view = questions[0]
                    move = await self._thinker.suggest(
                        table.game, view, level, secrets.randbits(31)
                    )
                    await self.run_for_table(table_id, partial(_answer, table_id, decision, move))
        except sqlite3.OperationalError:
            pass  # the next sweep asks again
        except Exception as error:
            await self.set_aside(table_id, error)
        finally:
            del self._thinking[table_id]


def _answer(table: int, decision: int, move: Move, desk: Desk) -> None:
    desk.act(desk.table(table), None, automatic.answer, decision, move)
