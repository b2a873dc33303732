"""At which of a gathering's tables each person is. They may still have earlier afterwords."""

from collections.abc import Iterable

from engine.circle.model import Circle
from engine.table.model import Table
from storage import circles, tables
from storage.file.database import Db


def gathered_in(db: Db, table: Table) -> Circle | None:
    """The circle whose open gathering dealt it."""
    circle = circles.load(db, table.circle) if table.gathering else None
    return circle if circle and circle.gathering_on(table.gathering) else None


def dealt_at(db: Db, circle: int | None, page: int | None) -> list[Table]:
    """The open tables of the gathering that has this page."""
    own = tables.of_circle(db, circle, afterwords_too=True) if circle and page else []
    return [table for table in own if table.gathering == page]


def places(dealt: Iterable[Table]) -> dict[int, Table]:
    """Each person's game, or else the one that they last saw end."""
    in_turn = sorted(dealt, key=lambda t: (t.being_played, t.finished_at or 0, t.id))
    return {person: table for table in in_turn for person in table.company}
