"""A person's holidays, and how many days of them they may have. Stored by position."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from engine.game import Refusal, Rule
from engine.times import DAY

DAYS_AT_A_TIME = 21
DAYS_A_YEAR = 42
# Each is told to their tables.
DATES_A_DAY = 10
# Not midnight: a turn that had an hour left would run out while they slept.
BACK_AT = time(12)
_YEAR = 365 * DAY


class HolidayRule(Rule):
    NOT_AHEAD = "holiday-not-ahead"
    TOO_LONG = "holiday-too-long"
    NO_DAYS_LEFT = "holiday-no-days-left"
    TOO_OFTEN = "holiday-too-often"
    NO_SUCH_DATE = "holiday-no-such-date"
    UNREADABLE = "holiday-unreadable"
    TWO_DATES = "holiday-two-dates"
    NO_STRANGERS = "holiday-no-strangers"


class Holiday(NamedTuple):
    began: float
    ends: float
    days: float  # of the year's allowance
    back_on: date | None  # None once it is cut short, or given another date
    booked_at: float


class Holidays(NamedTuple):
    """One person's, the latest last."""

    taken: tuple[Holiday, ...] = ()

    def current(self, now: float) -> Holiday | None:
        last = self.taken[-1] if self.taken else None
        return last if last and last.back_on and now < last.ends else None

    def days_left(self, now: float) -> int:
        """A holiday's days come back a year after it ends."""
        used = sum(each.days for each in self.taken if now - each.ends < _YEAR)
        return max(0, DAYS_A_YEAR - round(used))

    def dates(self, now: float, zone: tzinfo) -> list[date]:
        """Those on which they may be back."""
        today, start = _day(now, zone), self._start(now, zone)
        most = min(DAYS_AT_A_TIME, self._undone(now).days_left(now))
        days = (start + timedelta(days) for days in range(1, most + 1))
        return [day for day in days if day > today]

    def until(self, back_on: date, now: float, zone: tzinfo) -> "Holidays | Refusal":
        """Begin one, or give the one that is on another date."""
        current = self.current(now)
        if current and current.back_on == back_on:
            return self
        if back_on <= _day(now, zone):
            return Refusal(HolidayRule.NOT_AHEAD)
        if back_on not in self.dates(now, zone):
            has_days = self._undone(now).days_left(now) >= DAYS_AT_A_TIME
            return Refusal(HolidayRule.TOO_LONG if has_days else HolidayRule.NO_DAYS_LEFT)
        if sum(now - each.booked_at < DAY for each in self.taken) >= DATES_A_DAY:
            return Refusal(HolidayRule.TOO_OFTEN)
        return self._booked(back_on, now, zone)

    def ended(self, now: float) -> "Holidays":
        """It costs only the time that it lasted."""
        if (current := self.current(now)) is None:
            return self
        days = min(current.days, max(0, now - current.began) / DAY)
        return Holidays((*self.taken[:-1], current._replace(ends=now, days=days, back_on=None)))

    def joined(self, other: "Holidays", now: float, zone: tzinfo) -> "Holidays":
        """Two people are one, with one allowance. The longer holiday goes on, within that."""
        first, second = sorted((self, other), key=lambda each: each._ends(now))
        both = Holidays((*first.ended(now).taken, *second.taken))
        if (current := second.current(now)) is None or current.back_on is None:
            return both
        dates = both.dates(now, zone)
        if dates and dates[-1] >= current.back_on:
            return both
        return both._booked(dates[-1], now, zone) if dates else both.ended(now)

    def _ends(self, now: float) -> float:
        current = self.current(now)
        return current.ends if current else 0

    def _start(self, now: float, zone: tzinfo) -> date:
        """A holiday that is on keeps its first day, wherever its person has gone since."""
        current = self.current(now)
        if current and current.back_on:
            return current.back_on - timedelta(current.days)
        return _day(now, zone)

    def _undone(self, now: float) -> "Holidays":
        """As if the one that is on had cost nothing."""
        if (current := self.current(now)) is None:
            return self
        return Holidays((*self.taken[:-1], current._replace(days=0, back_on=None)))

    def _booked(self, back_on: date, now: float, zone: tzinfo) -> "Holidays":
        current, days = self.current(now), (back_on - self._start(now, zone)).days
        ends = datetime.combine(back_on, BACK_AT, zone).timestamp()
        kept = [
            each
            for each in self._undone(now).taken
            if now - each.booked_at < DAY or (each.days and now - each.ends < _YEAR)
        ]
        return Holidays(
            (*kept, Holiday(current.began if current else now, ends, days, back_on, now))
        )


def _day(moment: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()
