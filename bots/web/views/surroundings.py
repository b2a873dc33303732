"""What lies beyond a table for its reader: its circle, its gathering, and where they play next."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from bots.host import invites
from bots.host.requests import Refused
from bots.readers import TableFacts, facts_of
from bots.web.wire import table as wire
from bots.wording.circle.data import circle_title
from bots.wording.reader import Reader
from engine.circle import offers
from engine.circle.model import Circle
from engine.table.model import Table
from engine.table.offers import Offer
from engine.table.view import TableView
from storage import circles, tables
from storage.file.database import Db


class Surroundings(NamedTuple):
    circle: Circle | None
    is_gathered: bool  # the gathering that dealt it is still open
    playing: Sequence[TableFacts]  # that gathering's games, once this one has stopped
    voices: Sequence[int]  # who have spoken here, and neither play nor watch
    onward: Mapping[int, str]  # the code of the table to which each has gone on


def surroundings_of(db: Db, table: Table, people: Collection[int]) -> Surroundings:
    """A move reads only the circle's own row."""
    circle = circles.load(db, table.circle) if table.circle else None
    gathering = circle.gathering_on(table.gathering) if circle else None
    is_in_play = table.being_played
    free = [person for person in people if not (is_in_play and person in table.company)]
    playing, onward = list[Table](), {}
    if circle and gathering and free:
        playing = offers.playing(gathering, tables.of_circle(db, circle.id))
    for person in free:
        seated = [other for other in playing if person in other.people]
        if own := seated or [other for other in playing if other.watcher(person)]:
            onward[person] = own[-1].code
        elif table.rematch and person not in table.people:
            with suppress(Refused):
                if (latest := invites.follow_link(db, table, person)).id != table.id:
                    onward[person] = latest.code
    others = [] if is_in_play else [facts_of(db, other) for other in playing]
    voices = [] if table.strangers else [p for p in table.speakers if p not in table.company]
    return Surroundings(circle, gathering is not None, others, voices, onward)


def own_circle(around: Surroundings, table: TableView, reader: Reader) -> wire.TablesCircle | None:
    """A friend may sit here by the table's invite, which does not admit them to the circle."""
    if (circle := around.circle) is None or circle.membership(reader.person) is None:
        return None
    has_called = table.id in circle.tables_called_to
    return {
        "code": circle.code,
        "name": circle_title(reader.tr, circle.name),
        "may_call": Offer.CALL in table.may and not has_called,
        "has_called": has_called,
    }


def own_gathering(around: Surroundings, reader: Reader) -> wire.TablesGathering | None:
    if not (around.circle and around.is_gathered):
        return None
    is_member = around.circle.membership(reader.person) is not None
    others = [facts.data_for(reader) for facts in around.playing if is_member]
    return {
        "playing": [
            {
                "code": data.table.code,
                "names": [data.name_of(person) for person in data.table.people],
                "caption": data.story.caption(data),
            }
            for data in others
        ]
    }
