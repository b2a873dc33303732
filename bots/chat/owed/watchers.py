"""When a watcher's screen is redrawn. Nobody waits for them, so nothing here makes a sound."""

from engine.table.automatic import thinking
from engine.table.model import Pace, Table
from storage.chat.screens import Redraw


def why_redraw(before: Table, table: Table) -> Redraw | None:
    """By days about once a trick, since VK's calls are counted."""
    if table.pace is Pace.DAYS:
        if len(table.results) > len(before.results):
            return Redraw.WORTH_A_LOOK
        return Redraw.CHANGED if table.chapter != before.chapter else None
    # Beside one person, club players answer at once, and one edit shows it all.
    is_one_of_many = table.alone and thinking(table)
    return Redraw.CHANGED if table.moves != before.moves and not is_one_of_many else None
