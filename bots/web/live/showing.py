"""Reading a table afresh for those who are to be shown it."""

import asyncio
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from pydantic_core import to_json

from bots.chat.screens.data import ScreenData
from bots.host import seating
from bots.host.host import Host
from bots.host.requests import Caller, HostRule, Refused, See
from bots.readers import Readers
from bots.runtime.tasks import Tasks
from bots.web.errors import worded
from bots.web.views import table as views
from engine.game import Rule
from engine.table import lobby
from engine.table.model import Table
from engine.table.refusals import TableRule
from storage import announcements, tables
from storage.announcements import Announcement
from storage.file.database import Db


class Shown(NamedTuple):
    table: Table
    views: dict[int, bytes]  # as JSON, for each person


_Asking = list[tuple[int, asyncio.Future[Shown]]]  # for which person


class Audience(Protocol):
    """Those who are sent every change."""

    def viewers(self, table: int) -> Iterable[int]: ...

    async def pass_on(self, shown: Shown) -> None: ...

    def fail(self, table: int, error: Exception) -> None: ...


class Showing:
    """One read after a change serves a table's sockets, and whoever asked for the change."""

    def __init__(self, host: Host, readers: Readers, audience: Audience) -> None:
        self.tasks = Tasks()
        self._host, self._readers, self._audience = host, readers, audience
        self._asking: dict[int, _Asking] = {}
        self._changed: set[int] = set()
        self._reading: set[int] = set()

    def refresh(self, table: int) -> None:
        self._changed.add(table)
        self._read_soon(table)

    def show(self, table: int, person: int) -> asyncio.Future[Shown]:
        self._read_soon(table)
        answer = asyncio.get_running_loop().create_future()
        self._asking[table].append((person, answer))
        return answer

    def _read_soon(self, table: int) -> None:
        self._asking.setdefault(table, [])
        if table not in self._reading:
            self._reading.add(table)
            self.tasks.start(self._read_while_asked(table))

    async def _read_while_asked(self, table: int) -> None:
        while (asking := self._asking.pop(table, None)) is not None:
            has_changed = table in self._changed
            self._changed.discard(table)
            watching = self._audience.viewers(table) if has_changed else ()
            viewers = [*{*watching, *(person for person, _ in asking)}]
            try:
                shown, unsaved = await self._seen_by(table, viewers)
            except Exception as error:
                self._fail(table, asking, error)
                continue
            if has_changed:
                await self._audience.pass_on(shown)
            for person, answer in asking:
                if person in shown.views and not answer.done():
                    answer.set_result(shown)
            if unsaved:
                self._fail(table, asking, unsaved)
        self._reading.remove(table)

    def _fail(self, table: int, asking: _Asking, error: Exception) -> None:
        """Sockets come back by themselves, so none is left showing an old state."""
        self._audience.fail(table, error)
        for answer in (answer for _, answer in asking if not answer.done()):
            answer.set_exception(error)

    async def _seen_by(self, table: int, viewers: Sequence[int]) -> tuple[Shown, Exception | None]:
        """Nobody gets their hand before it is on record that they have seen it.

        If that cannot be stored, the others still get theirs, and the error comes with them.
        """
        while True:
            shown = await self._host.db.read(lambda db: _read(db, self._readers, table, viewers))
            unseen = [person for person in viewers if has_yet_to_see(shown.table, person)]
            if not unseen:
                return shown, None
            try:
                for person in unseen:
                    with suppress(Refused):  # they have left since
                        await self._host.ask(Caller(person), See(table))
            except sqlite3.OperationalError as error:
                others = {p: view for p, view in shown.views.items() if p not in unseen}
                return shown._replace(views=others), error


def has_yet_to_see(table: Table, person: int) -> bool:
    seat = table.seat_of(person)
    return table.running and seat is not None and not table.seats[seat].has_seen_table


def _read(db: Db, readers: Readers, table_id: int, viewers: Sequence[int]) -> Shown:
    if (table := tables.load(db, table_id)) is None:
        raise Refused(HostRule.NO_TABLE)
    each = zip(viewers, views.data_for(db, readers, table, viewers), strict=True)
    news = announcements.latest(db, readers.clock.now())
    return Shown(table, {person: _encoded(db, table, person, data, news) for person, data in each})


def _encoded(db: Db, table: Table, person: int, data: ScreenData, news: Announcement) -> bytes:
    now, in_lobby = data.reader.now, data.table.lobby is not None
    barred = _why_no_seat(db, table, person) if data.table.seat is None else None
    return to_json(
        views.view(
            data,
            may_arrange=in_lobby and not lobby.check_arranger(table, person, now),
            may_start=in_lobby and not lobby.check_starter(table, person, now),
            barred=worded(data.tr, barred) if barred else "",
            announcement=Announcement() if data.table.seat is None else news,
        )
    )


def _why_no_seat(db: Db, table: Table, person: int) -> Rule | None:
    if table.running and person in table.have_sat:
        return TableRule.SAT_BEFORE
    return seating.why_not_now(db, table, person)
