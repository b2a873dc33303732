"""When a person begins and ceases to have a table in sight."""

import asyncio
import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bots.host import calling
from bots.host.host import Host
from bots.host.requests import Refused
from bots.host.transaction import Transaction
from storage.tables import UnreadableTable

# A reload takes less, and so does opening a socket after a request.
LINGER_SECONDS = 3


class Presence:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._visible = Counter[tuple[int, int]]()  # pages, by table and person
        self._going: dict[tuple[int, int], float] = {}

    def came(self, table: int, person: int) -> None:
        self._visible[table, person] += 1
        self._going.pop((table, person), None)
        self._begin(table, person)

    def went(self, table: int, person: int) -> None:
        self._visible[table, person] -= 1
        if not self._visible[table, person]:
            del self._visible[table, person]
            self.acted(table, person)

    def acted(self, table: int, person: int) -> None:
        if (table, person) not in self._visible:
            self._going[table, person] = self._host.clock.steady() + LINGER_SECONDS

    async def sweep(self) -> None:
        now = self._host.clock.steady()
        gone = {key: until for key, until in self._going.items() if until <= now}
        ends = [(t, partial(calling.went_out_of_sight, table_id=t, person=p)) for t, p in gone]
        # Kept until it is on record, or a full disk would leave their chat silent for good.
        await asyncio.gather(*(self._host.run_for_table(*end) for end in ends))
        for key, until in gone.items():
            if self._going.get(key) == until:
                del self._going[key]
            elif key in self._visible:
                self._begin(*key)

    def _begin(self, table: int, person: int) -> None:
        begin = partial(calling.came_into_sight, table_id=table, person=person)
        self._host.tasks.start(self._try(begin))

    async def _try(self, work: Callable[[Transaction], None]) -> None:
        """At worst their chat goes on being written to."""
        with suppress(Refused, UnreadableTable, sqlite3.OperationalError):
            await self._host.run(work)
