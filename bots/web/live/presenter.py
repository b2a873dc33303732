"""Makes a table's views after each change, for its sockets and for whoever asked for it."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bots.host.host import Host
from bots.host.requests import Caller, HostRule, Refused, See
from bots.readers import Readers
from bots.runtime.tasks import Tasks
from bots.web.live.audience import Audience
from bots.web.live.snapshot import Snapshot, Views, snapshot_of, views_of
from engine.table.model import Table
from storage import tables
from storage.file.database import Db

_Asking = list[tuple[int, asyncio.Future[Views]]]  # for which person


class Change(NamedTuple):
    snapshot: Snapshot | None = None  # without one the table is read afresh
    since: int | None = None  # the first move that open pages have yet to see, if that is known

    def then(self, later: "Change") -> "Change":
        """A fresh read stays due: /forget takes steps after it has told of the erasure."""
        since = later.since if self.since is None else self.since
        return Change(self.snapshot and later.snapshot, since)


_UNKNOWN = Change()


class Presenter:
    def __init__(self, host: Host, readers: Readers, audience: Audience) -> None:
        self.tasks = Tasks()
        self._host, self._readers, self.audience = host, readers, audience
        self._asking: dict[int, _Asking] = {}
        self._changed: dict[int, Change] = {}
        self._busy: set[int] = set()

    def changed(self, table: int, change: Change = _UNKNOWN) -> None:
        if table in self._changed:
            self._changed[table] = self._changed[table].then(change)
        elif change.snapshot or self.audience.viewers(table):
            self._changed[table] = change
            self._soon(table)

    def ask(self, table: int, person: int, answer: asyncio.Future[Views]) -> None:
        self._soon(table)
        self._asking[table].append((person, answer))

    def show(self, table: int, person: int) -> asyncio.Future[Views]:
        self.ask(table, person, answer := asyncio.get_running_loop().create_future())
        return answer

    def _soon(self, table: int) -> None:
        self._asking.setdefault(table, [])
        if table not in self._busy:
            self._busy.add(table)
            self.tasks.start(self._show_while_asked(table))

    async def _show_while_asked(self, table: int) -> None:
        while (asking := self._asking.pop(table, None)) is not None:
            has_changed, change = table in self._changed, self._changed.pop(table, _UNKNOWN)
            looking = self.audience.viewers(table) if has_changed else ()
            viewers = [*{*looking, *(person for person, _ in asking)}]
            try:
                shown, unsaved = await self._seen_by(table, viewers, *change)
            except Exception as error:
                self._fail(table, asking, error)
                continue
            if has_changed:
                await self.audience.pass_on(shown)
            for person, answer in asking:
                if person in shown.encoded and not answer.done():
                    answer.set_result(shown)
            if unsaved:
                self._fail(table, asking, unsaved)
        self._busy.remove(table)

    def _fail(self, table: int, asking: _Asking, error: Exception) -> None:
        """Sockets come back by themselves, so none is left showing an old state."""
        self.audience.fail(table, error)
        for answer in (answer for _, answer in asking if not answer.done()):
            answer.set_exception(error)

    async def _seen_by(
        self, table: int, viewers: Sequence[int], snapshot: Snapshot | None, since: int | None
    ) -> tuple[Views, Exception | None]:
        """Nobody gets their hand before it is on record that they have seen it.

        If that cannot be stored, the others still get theirs, and the error comes with them.
        """
        while True:
            if not (snapshot and snapshot.serves(viewers)):
                snapshot = await self._host.db.read(partial(self._read, table, viewers))
            unseen = [p for p in viewers if has_yet_to_see(snapshot.facts.table, p)]
            if not unseen:
                return views_of(snapshot, self._readers, viewers, since), None
            try:
                for person in unseen:
                    with suppress(Refused):  # they have left since
                        await self._host.ask(Caller(person), See(table))
            except sqlite3.OperationalError as error:
                others = [person for person in viewers if person not in unseen]
                return views_of(snapshot, self._readers, others, since), error
            snapshot = None

    def _read(self, table_id: int, viewers: Sequence[int], db: Db) -> Snapshot:
        if (table := tables.load(db, table_id)) is None:
            raise Refused(HostRule.NO_TABLE)
        return snapshot_of(db, table, viewers, self._host.clock.now(), {})


def has_yet_to_see(table: Table, person: int) -> bool:
    seat = table.seat_of(person)
    return table.running and seat is not None and not table.seats[seat].has_seen_table
