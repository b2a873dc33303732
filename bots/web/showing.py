"""Reading a table afresh for those who are to be shown it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic_core import to_json

from bots.host import seating
from bots.host.host import Host
from bots.host.requests import Caller, HostRule, Refused, See
from bots.readers import Readers
from bots.screens.data import ScreenData
from bots.web import views
from bots.web.errors import worded
from engine.game import Rule
from engine.table import lobby
from engine.table.model import Table
from engine.table.refusals import TableRule
from storage import tables
from storage.database import Db


class Shown(NamedTuple):
    table: Table
    views: dict[int, bytes]  # as JSON, for each person


async def show(host: Host, readers: Readers, table: int, viewers: Sequence[int]) -> Shown:
    """Nobody gets their hand before it is on record that they have seen it."""
    while True:
        shown = await host.db.read(lambda db: _read(db, readers, table, viewers))
        seats = shown.table.seats if shown.table.running else []
        unseen = [s.person for s in seats if s.person in viewers and not s.has_seen_table]
        if not unseen:
            return shown
        for person in filter(None, unseen):
            with suppress(Refused):  # they have left since
                await host.ask(Caller(person), See(table))


def _read(db: Db, readers: Readers, table_id: int, viewers: Sequence[int]) -> Shown:
    if (table := tables.load(db, table_id)) is None:
        raise Refused(HostRule.NO_TABLE)
    each = zip(viewers, views.data_for(db, readers, table, viewers), strict=True)
    return Shown(table, {person: _encoded(db, table, person, data) for person, data in each})


def _encoded(db: Db, table: Table, person: int, data: ScreenData) -> bytes:
    now, in_lobby = data.reader.now, data.table.lobby is not None
    barred = _why_no_seat(db, table, person) if data.table.seat is None else None
    return to_json(
        views.view(
            data,
            may_arrange=in_lobby and not lobby.check_arranger(table, person, now),
            may_start=in_lobby and not lobby.check_starter(table, person, now),
            barred=worded(data.tr, barred) if barred else "",
        )
    )


def _why_no_seat(db: Db, table: Table, person: int) -> Rule | None:
    if table.running and person in table.have_sat:
        return TableRule.SAT_BEFORE
    return seating.why_not_now(db, table, person)
