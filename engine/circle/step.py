"""One step of a circle: what it is told from outside, and the news it leaves for the host."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from enum import StrEnum
from typing import NamedTuple

from engine.circle.model import Circle
from engine.quiet import QuietHours
from engine.table.model import Table
from engine.table.outages import Outage


class Occasion(StrEnum):
    """Why a circle writes to people. These are stored, and each says what it is `about`."""

    FOUNDED = "founded"  # by this person, from the company at a table
    PLANNED = "planned"  # the evening at this time
    ASKED = "asked"
    REMINDED = "reminded"
    CANCELLED = "cancelled"
    RESTING = "resting"
    GATHERING = "gathering"  # that began at this time
    ENDED = "ended"  # in this page of the chronicle
    TABLE = "table"  # this one has room
    REMOVED = "removed"
    NEW_KEEPER = "new-keeper"
    PROPOSED = "proposed"  # to join with this circle
    DECLINED = "declined"  # by the other circle's keeper
    JOINED = "joined"  # with another circle
    HANDED = "handed"  # this shared deal
    STORY = "story"  # of the deal of the day with this ordinal


class Tidings(NamedTuple):
    """For these people, and perhaps for the circle's groups. How is not the circle's business."""

    occasion: Occasion
    about: int
    people: Sequence[int]
    to_groups: bool


@dataclass(frozen=True)
class CircleContext:
    now: float
    tables: Sequence[Table]  # the gathering's that are open
    quiet: Mapping[int, QuietHours | None]  # of the actor, and of those who may come
    stoppages: Sequence[Outage]  # of the whole club
    zone_named: Callable[[str], tzinfo]
    circles_of: Callable[[int], int]  # how many a person is in
    is_on_holiday: Callable[[int], bool]


@dataclass
class CircleStep:
    circle: Circle
    context: CircleContext
    actor: int | None  # None for a timer, or a table's change
    tidings: list[Tidings] = field(default_factory=list)
    wake_at: float | None = None

    @property
    def now(self) -> float:
        return self.context.now
