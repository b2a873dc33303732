"""The tables to which a line typed in private could go."""

from engine.table.model import Phase, Table
from engine.times import MINUTE
from storage import tables
from storage.file.database import Db

# The talk of a game runs on into its afterword for this long.
AFTER_THE_GAME = 15 * MINUTE
# With "No" below them, and a command above, these fill VK's six rows.
MOST_OFFERED = 4
_LATEST_AFTERWORDS = 3


def tables_to_talk_at(db: Db, person: int, now: float) -> list[Table]:
    """Those with invited friends, the liveliest first."""
    among_friends = [t for t in _company(db, person, now) if t.deals and has_talk(t)]
    return among_friends[:MOST_OFFERED]


def tables_without_talk(db: Db, person: int, now: float) -> list[Table]:
    """Where a line may be meant for people who cannot be told it, the liveliest first."""

    def has_company(table: Table) -> bool:
        # Those who asked for strangers may take the club players for them, but not for weeks.
        return not table.alone or (table.strangers and now - table.touched_at < AFTER_THE_GAME)

    mine = filter(has_company, _company(db, person, now))
    return [table for table in mine if table.strangers or table.phase is Phase.LOBBY]


def has_talk(table: Table) -> bool:
    return not (table.alone or table.strangers)


def _company(db: Db, person: int, now: float) -> list[Table]:
    mine = tables.of_person(db, person)
    ended = tables.readable(db, tables.afterwords(db, person)[:_LATEST_AFTERWORDS])
    begun = {table.id for table in (*mine, *ended) if table.deals}
    for table in (table for table in ended if table.rematch not in begun):
        if table.finished_at is not None and now - table.finished_at < AFTER_THE_GAME:
            mine.append(table)
    return sorted(mine, key=lambda table: -table.touched_at)
