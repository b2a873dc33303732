"""The tables to which a line typed in private could go."""

from engine.table.model import Table
from engine.times import MINUTE
from storage import tables
from storage.database import Db

# The talk of a game runs on into its afterword for this long.
AFTER_THE_GAME = 15 * MINUTE
# With "No" below them, and a command above, these fill VK's six rows.
MOST_OFFERED = 4


def tables_to_talk_at(db: Db, person: int, now: float) -> list[Table]:
    """Those with invited friends, the liveliest first."""
    mine = [table for table in tables.of_person(db, person) if table.running]
    for ended in tables.readable(db, tables.afterwords(db, person)[:1]):
        went_on = any(table.id == ended.rematch for table in mine)
        if ended.finished_at is not None and now - ended.finished_at < AFTER_THE_GAME:
            mine += [] if went_on else [ended]
    among_friends = [table for table in mine if not (table.alone or table.strangers)]
    return sorted(among_friends, key=lambda table: -table.touched_at)[:MOST_OFFERED]
