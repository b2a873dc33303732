"""Where a person is to be reached about a table: on the page that they watch, or elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager

from bots.host.clients import InSight
from bots.host.transaction import Transaction
from engine.table import clocks, watching
from engine.table.model import Pace, Phase, Table
from storage import in_sight, outages, people, tables


def came_into_sight(tx: Transaction, table_id: int, person: int) -> None:
    if in_sight.since(tx.db, table_id, person) is None and people.is_known(tx.db, person):
        _settle(tx, tx.table(table_id), person)
        tx.note_in_sight(table_id, person)


def went_out_of_sight(
    tx: Transaction, table_id: int, person: int, is_in_a_chat: bool = False
) -> None:
    """Unless they have turned to it in a chat, a turn that came meanwhile calls them."""
    if (since := in_sight.since(tx.db, table_id, person)) is None:
        return
    for table in tables.readable(tx.db, [table_id]):
        _settle(tx, table, person)
    in_sight.remove(tx.db, table_id, person)
    tx.announce(InSight(table_id, person, False))
    for table in [] if is_in_a_chat else tables.readable(tx.db, [table_id]):
        if (seat := table.seat_of(person)) is not None and seat in table.awaited:
            is_new = (table.seats[seat].turn.asked_at or 0) >= since
            if table.timed and (is_new or table.pace is Pace.LIVE):
                tx.act(table, None, clocks.ask_again, person)
        watcher = table.watcher(person)
        if watcher and watcher.is_passing and table.phase is not Phase.CLOSED:
            tx.act(table, person, watching.stop)


@contextmanager
def rerouting(tx: Transaction, person: int) -> Iterator[None]:
    """Around a change in the way that they are called, which must then tell them of their turns."""
    _settle_all(tx, person)
    yield
    ask_again(tx, person)


@contextmanager
def changing_browsers(tx: Transaction, person: int) -> Iterator[None]:
    """A second browser changes no way of calling them, and must not make the first ring again."""
    way = tx.way_to(person)
    _settle_all(tx, person)
    yield
    if tx.way_to(person) is not way:
        ask_again(tx, person)


def ask_again(tx: Transaction, person: int) -> None:
    for table in tables.of_person(tx.db, person):
        tx.act(table, None, clocks.ask_again, person)


def give_time_back(tx: Transaction, person: int) -> None:
    """Now, and not at the next reminder, so that the deadline about to be told is true."""
    for table in tables.of_person(tx.db, person):
        if any(seat.person == person for seat in table.on_the_clock):
            tx.act(table, None, clocks.tick)


def _settle_all(tx: Transaction, person: int) -> None:
    for table in tables.of_person(tx.db, person):
        _settle(tx, table, person)


def _settle(tx: Transaction, table: Table, person: int) -> None:
    turns = [seat.turn for seat in table.on_the_clock if seat.person == person]
    if turns and outages.any_since(tx.db, turns[0].credited_until):
        tx.act(table, None, clocks.settle, person)
