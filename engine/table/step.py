"""One step of a table: what it is told from outside, and the news it leaves for the host."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.cards import Cards
from engine.holidays import Holiday
from engine.quiet import QuietHours
from engine.table.model import Pace, Phase, Seat, Table
from engine.table.news import News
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
    live_call: float = 15
    daily_forced: tuple[float, ...] = (MINUTE, 15 * MINUTE)

    def turn(self, pace: Pace) -> float:
        return self.live_turn if pace is Pace.LIVE else self.daily_turn

    def turn_choices(self, pace: Pace) -> list[float]:
        others = (45, 3 * MINUTE, 5 * MINUTE) if pace is Pace.LIVE else (12 * HOUR, 2 * DAY)
        return sorted({self.turn(pace), *others})

    def forced(self, pace: Pace) -> tuple[float, ...]:
        """The least and the most that a forced move waits: about as long as a person takes."""
        return (2, 6) if pace is Pace.LIVE else self.daily_forced

    def search(self, pace: Pace) -> float:
        return self.live_search if pace is Pace.LIVE else self.daily_search


class Sitter(NamedTuple):
    """What a table needs to know about a person."""

    can_be_called: bool = True
    is_shown: bool = True  # their tables are put before them, without their having to look
    forced_moves: bool | None = None  # None leaves it to the pace
    quiet: QuietHours | None = None
    outages: Sequence[Outage] = ()  # their own, and the whole club's
    is_shut_out: bool = False  # everyone can see that they have no way to move
    holiday: Holiday | None = None  # the one that is on

    def night_until(self, now: float) -> float | None:
        night = self.quiet.around(now) if self.quiet else None
        return night[1] if night else None


@dataclass(frozen=True)
class Context:
    now: float
    timing: Timing
    sitters: Mapping[int, Sitter]
    shuffle: Callable[[Cards], Cards]
    set_back: float  # all that the host's clock has ever been set back
    chance: Callable[[], float]  # from 0 to 1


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
    def turn_seconds(self) -> float:
        return self.table.turn_seconds or self.context.timing.turn(self.table.pace)

    @property
    def seat(self) -> int | None:
        """The actor's seat."""
        return self.table.seat_of(self.actor)

    @property
    def own_seat(self) -> Seat:
        """Of an actor who is known to have one."""
        assert self.seat is not None
        return self.table.seats[self.seat]

    def holiday_of(self, seat: Seat) -> Holiday | None:
        """None where it makes no difference: in a live lobby, and once the game is over."""
        table = self.table
        is_waiting = table.running or (table.phase is Phase.LOBBY and table.pace is Pace.DAYS)
        return self.context.sitters[seat.person].holiday if seat.person and is_waiting else None
