"""What a table's screens say of its circle, kept true."""

from bots.chat.owed.outbox import Outbox
from bots.host.places import dealt_at, places
from engine.circle.model import Circle
from engine.table.model import Phase, Table
from storage import in_sight, tables
from storage.chat import chats
from storage.chat.screens import Redraw


def follow_table(outbox: Outbox, before: Table, table: Table) -> None:
    """A gathering's afterwords say whether another table is playing, and where the reader is."""
    if table.gathering and _outline(before) != _outline(table):
        dealt = dealt_at(outbox.db, table.circle, table.gathering)
        _redraw_afterwords(outbox, [other for other in dealt if other.id != table.id])


def follow_circle(outbox: Outbox, before: Circle, circle: Circle) -> None:
    if before.gathering and not circle.gathering:
        _redraw_afterwords(outbox, dealt_at(outbox.db, circle.id, before.gathering.page))
    if (before.name, before.people) != (circle.name, circle.people):
        for table in tables.of_circle(outbox.db, circle.id):
            if table.phase is Phase.LOBBY:
                outbox.redraw_all(table.id)


def led_by_the_page(outbox: Outbox, table: Table) -> set[int]:
    """Those whom the page will take to this table from another of the gathering."""
    caller, dealt = outbox.tx.caller, dealt_at(outbox.db, table.circle, table.gathering)
    looking = {person for other in dealt for person in in_sight.at_table(outbox.db, other.id)}
    return looking | ({caller.person} if dealt and caller and caller.on_the_page else set())


def _outline(table: Table) -> object:
    return table.running, table.paused, table.company


def _redraw_afterwords(outbox: Outbox, dealt: list[Table]) -> None:
    """Each person's latest."""
    latest = places(dealt)
    for chat in chats.of_people(outbox.db, list(latest)):
        if chat.person and (table := latest[chat.person]).phase is Phase.AFTERWORD:
            outbox.redraw(table.id, chat.id, Redraw.CHANGED)
