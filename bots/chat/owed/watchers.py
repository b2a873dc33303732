"""When a watcher's screen is redrawn. Nobody waits for them, so nothing here makes a sound."""

from bots.chat.owed.outbox import Outbox
from bots.wording import notices as n
from engine.table.automatic import thinking
from engine.table.model import Pace, Table
from storage.chat import chats, screens
from storage.chat.screens import Redraw


def bring_along(outbox: Outbox, table: Table, old: Table) -> None:
    """To a rematch. Whoever has been watching on the page is not written to."""
    for home in chats.homes(outbox.db, [watcher.person for watcher in table.watchers]).values():
        if screens.get(outbox.db, old.id, home.id):
            outbox.tell(home, table.id, n.Placed(), unasked=table.pace is Pace.DAYS)


def why_redraw(before: Table, table: Table) -> Redraw | None:
    """By days about once a trick, since VK's calls are counted."""
    if table.pace is Pace.DAYS:
        if len(table.results) > len(before.results):
            return Redraw.WORTH_A_LOOK
        return Redraw.CHANGED if table.chapter != before.chapter else None
    # Beside one person, club players answer at once, and one edit shows it all.
    is_one_of_many = table.alone and thinking(table)
    return Redraw.CHANGED if table.moves != before.moves and not is_one_of_many else None
