"""Quiet hours: a stretch of each day, on a person's own wall clock, with no sound."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo
from typing import NamedTuple

# A reminder moved out of the night still leaves time to make the move before bed.
BEFORE_QUIET = 15 * 60


class Hours(NamedTuple):
    """Of the day. Equal ones hold no time at all."""

    start: float
    end: float


NO_QUIET = Hours(0, 0)


@dataclass(frozen=True)
class QuietHours:
    start: float
    end: float
    zone: tzinfo

    def around(self, moment: float) -> tuple[float, float] | None:
        """When the quiet that holds this moment begins and ends; None if it is not quiet."""
        midnight = datetime.combine(datetime.fromtimestamp(moment, self.zone), time(), self.zone)
        length = timedelta(hours=(self.end - self.start) % 24)
        for days in (0, -1):
            # Sums on an aware datetime follow the wall clock, across daylight saving too.
            begins = midnight + timedelta(days=days, hours=self.start)
            span = begins.timestamp(), (begins + length).timestamp()
            if span[0] <= moment < span[1]:
                return span
        return None

    def reminder_time(self, due: float, asked_at: float) -> float:
        """A reminder due in the quiet comes before it, unless the turn had not begun by then."""
        span = self.around(due)
        if span is None or span[0] - BEFORE_QUIET <= asked_at:
            return due
        return span[0] - BEFORE_QUIET


QUIET_CHOICES = (Hours(23, 8), Hours(22, 7), Hours(0, 9), NO_QUIET)
