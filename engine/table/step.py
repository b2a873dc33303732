"""One step of a table: what it is told from outside, and the news it leaves for the host."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from engine.cards import Cards
from engine.company.quiet import QuietHours
from engine.game import Move, Scores
from engine.table.model import Pace, Source, Table
from engine.table.outages import Outage
from engine.times import DAY, HOUR, MINUTE


@dataclass(frozen=True)
class Timing:
    """All in seconds."""

    live_turn: float = 90
    daily_turn: float = DAY
    reminders_left: tuple[float, ...] = (6 * HOUR, HOUR)
    after_deal: float = 90
    live_search: float = MINUTE
    daily_search: float = 10 * MINUTE

    def turn(self, pace: Pace) -> float:
        return self.live_turn if pace is Pace.LIVE else self.daily_turn

    def search(self, pace: Pace) -> float:
        return self.live_search if pace is Pace.LIVE else self.daily_search


class Sitter(NamedTuple):
    """What a table needs to know about a person."""

    reachable: bool = True
    forced_moves: bool | None = None  # None leaves it to the pace
    quiet: QuietHours | None = None
    outages: Sequence[Outage] = ()  # of their chat, their messenger, or the whole club


@dataclass(frozen=True)
class Context:
    now: float
    timing: Timing
    sitters: Mapping[int, Sitter]
    shuffle: Callable[[], Cards]
    set_back: float = 0  # all that the host's clock has ever been set back


class Urgency(IntEnum):
    BOARD = 0
    ONLOOKER = 1
    MOVER = 2


class Fresh(IntEnum):
    """Whether a screen comes as a new message instead of an edit."""

    NO = 0
    IF_BURIED = 1
    IF_SILENT = 2  # where that can be done without a sound
    YES = 3


class Dealt(NamedTuple):
    deal: int
    deck: Cards


class Moved(NamedTuple):
    deal: int
    number: int
    move: Move
    source: Source


class Scored(NamedTuple):
    deal: int
    result: Scores


class Finished(NamedTuple):
    at: float


class Show(NamedTuple):
    """This person's screen is out of date; with None, the group's board."""

    person: int | None
    urgency: Urgency
    fresh: Fresh = Fresh.NO


class ShowAll(NamedTuple):
    """Every screen that the table already has is out of date."""

    urgency: Urgency = Urgency.ONLOOKER


class Tell(NamedTuple):
    """A new message for this person; with None, for the group."""

    person: int | None
    kind: str
    about: int = 0  # the number of the decision or of the deal
    detail: str = ""


News = Dealt | Moved | Scored | Finished | Show | ShowAll | Tell


@dataclass
class Step:
    table: Table
    context: Context
    actor: int | None  # None for a timer or a club player
    news: list[News] = field(default_factory=list)
    wake_at: float | None = None

    @property
    def now(self) -> float:
        return self.context.now

    @property
    def seat(self) -> int | None:
        """The actor's seat."""
        return self.table.seat_of(self.actor)
