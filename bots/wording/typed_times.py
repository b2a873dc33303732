"""An evening as people type it: `пятница 19:00`, `по пятницам в 7 вечера`, `jan 15 at 7pm`.

Nothing is guessed in silence: what can be taken in two ways is a question.
"""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from typing import NamedTuple

from bots.host.time_zones import zone_named
from bots.wording.cities import CITIES
from bots.wording.time_words import DayPart, TimeWords, TypedClock, TypedDate, read_time_words
from bots.wording.time_zones import ZONES
from engine.game import Rule

_DAY, _WEEK, _HOUR = timedelta(days=1), timedelta(weeks=1), timedelta(hours=1)
_ONLY_JUST = timedelta(hours=4)
# A date with no year that lies further back than this means next year's.
_LATELY = timedelta(days=60)
# Until this hour it is still the evening before, to someone who has not slept.
_DAWN = 5


class WhenRule(Rule):
    UNREADABLE = "when-unreadable"
    NO_SUCH_DAY = "when-no-such-day"
    NO_SUCH_TIME = "when-no-such-time"
    TWO_DAYS = "when-two-days"
    TWO_TIMES = "when-two-times"
    TWO_GAMES = "when-two-games"
    PAST = "when-past"


class WhenDoubt(StrEnum):
    """Each is the key of its question."""

    HALF_OF_DAY = "when-half-of-day"
    WHICH_DAY = "when-which-day"
    OTHER_WEEKDAY = "when-other-weekday"
    JUST_PASSED = "when-just-passed"
    SKIPPED = "when-skipped"
    ZONE = "when-zone"


class TypedEvening(NamedTuple):
    """Sure where there is no doubt: then it has one moment."""

    moments: tuple[datetime, ...]  # the likeliest first, four at most
    doubt: WhenDoubt | None
    weekly: bool
    game: str | None
    zone: str | None  # only where one was typed


class HalfTyped(NamedTuple):
    """It lacks a day or a time, or both. The half that it has may be in doubt."""

    days: tuple[date, ...]
    times: tuple[time, ...]
    weekly: bool
    game: str | None
    zone: str | None


class _Unreadable(Exception):
    def __init__(self, rule: WhenRule) -> None:
        self.rule = rule


def read_when(
    text: str, now: datetime, games: Mapping[str, Sequence[str]]
) -> TypedEvening | HalfTyped | WhenRule:
    """`now` is in the planner's zone, and `games` gives the stems of each game's name."""
    words = read_time_words(text, games)
    if words is None or words == TimeWords() or len(words.zones) > 1 or "" in words.zones:
        return WhenRule.UNREADABLE
    if len(words.games) > 1:
        return WhenRule.TWO_GAMES
    try:
        return _evening(words, now)
    except _Unreadable as unreadable:
        return unreadable.rule


def read_days(text: str, now: datetime) -> list[date] | WhenRule:
    """A day with no time. It has several readings where it is in doubt."""
    words = read_time_words(text, {})
    if words is None or words.clocks or words.zones:
        return WhenRule.UNREADABLE
    words.dates |= {as_date for as_date, _ in words.dotted}
    try:
        days, _ = _days(words, now)
    except _Unreadable as unreadable:
        return unreadable.rule
    is_a_week_off = days == [now.date()] and _is_weekday_alone(words)
    return [days[0] + _WEEK] if is_a_week_off else days or WhenRule.UNREADABLE


def _evening(words: TimeWords, now: datetime) -> TypedEvening | HalfTyped:
    weekly, game = "weekly" in words.marks, min(words.games, default=None)
    if zone := min(words.zones, default=None):
        now = now.astimezone(zone_named(zone))
    _settle_dotted(words, now.date())
    (days, doubt), times = _days(words, now), _times(words)
    if not days or not times:
        if days == [now.date()] and _is_weekday_alone(words):
            days.append(now.date() + _WEEK)
        clocks = dict.fromkeys((datetime.min + since).time() for since in times)
        return HalfTyped(tuple(days), tuple(clocks), weekly, game, zone)

    moments = [datetime.combine(day, time(), now.tzinfo) + since for day in days for since in times]
    if _is_weekday_alone(words):
        if not weekly and timedelta() <= now - moments[0] < _ONLY_JUST:
            doubt = WhenDoubt.JUST_PASSED
        moments = [at if at > now else at + _WEEK for at in moments]
    moments = [at for at in moments if at > now]
    if not moments:
        raise _Unreadable(WhenRule.PAST)
    if len(moments) > 1 and not doubt:
        one_time = len({at.time() for at in moments}) == 1
        doubt = WhenDoubt.WHICH_DAY if one_time else WhenDoubt.HALF_OF_DAY
    real = [_on_the_clock(at, now.tzinfo) for at in moments]
    if real[0].time() != moments[0].time():
        doubt = WhenDoubt.SKIPPED
    if zone and not doubt and not (zone in ZONES or zone in CITIES or zone.startswith("UTC")):
        doubt = WhenDoubt.ZONE  # "Christmas" and "Wake" are zones too
    return TypedEvening(tuple(dict.fromkeys(real))[:4], doubt, weekly, game, zone)


def _settle_dotted(words: TimeWords, today: date) -> None:
    """19.10 is whichever half the other words leave wanting, unless its weekday stands by it."""
    for number, (as_date, as_clock) in enumerate(words.dotted, 1):
        day, has_day = _date(as_date, today), words.dates or words.weekdays or words.days_ahead
        agrees = day and day.weekday() in words.weekdays and today <= day < today + _LATELY
        is_date = 1 <= as_clock.minutes <= 12 and (not has_day or as_clock.minutes % 5 or agrees)
        if is_date or words.clocks or number < len(words.dotted):
            words.dates.add(as_date)
        else:
            words.clocks.add(as_clock)


def _on_the_clock(at: datetime, zone: tzinfo | None) -> datetime:
    """A time that daylight saving skips comes out an hour later."""
    return at.astimezone(UTC).astimezone(zone)


def _is_weekday_alone(words: TimeWords) -> bool:
    return bool(words.weekdays) and not (
        words.dates or words.days_ahead or words.marks - {"weekly"}
    )


def _days(words: TimeWords, now: datetime) -> tuple[list[date], WhenDoubt | None]:
    if max(len(words.weekdays), len(words.dates), len(words.days_ahead)) > 1:
        raise _Unreadable(WhenRule.TWO_DAYS)
    today, weekday = now.date(), min(words.weekdays, default=None)
    days, doubt = _dates(min(words.dates), today) if words.dates else ([], None)
    if words.days_ahead:
        day = today + min(words.days_ahead) * _DAY
        if days and day not in days:
            raise _Unreadable(WhenRule.TWO_DAYS)
        is_late = now.hour < _DAWN and day > today and not days
        days, doubt = [day - _DAY, day] if is_late else [day], None
    if weekday is None:
        if not days and words.marks - {"weekly"}:
            raise _Unreadable(WhenRule.UNREADABLE)
        return days, doubt
    if not days:
        return _weekdays(words, weekday, today), None
    if agreed := [day for day in days if day.weekday() == weekday]:
        return agreed, None
    nearest = days[0] + ((weekday - days[0].weekday() + 3) % 7 - 3) * _DAY
    return [days[0], nearest if nearest >= today else nearest + _WEEK], WhenDoubt.OTHER_WEEKDAY


def _weekdays(words: TimeWords, weekday: int, today: date) -> list[date]:
    coming = today + (weekday - today.weekday()) % 7 * _DAY
    of_next_week = today + (7 + weekday - today.weekday()) * _DAY
    if "next week" in words.marks or ("next" in words.marks and coming == today):
        return [of_next_week]
    if "next" in words.marks:
        return [of_next_week, coming if coming < of_next_week else coming + _WEEK]
    return [coming]


def _dates(typed: TypedDate, today: date) -> tuple[list[date], WhenDoubt | None]:
    ways = [typed]
    if typed.may_swap and typed.month not in (None, typed.day):
        ways.append(TypedDate(typed.month or 0, typed.day, typed.year))
    real = [day for way in ways if (day := _date(way, today))]
    if not real:
        raise _Unreadable(WhenRule.NO_SUCH_DAY)
    if max(real) < today:
        raise _Unreadable(WhenRule.PAST)
    return [day for day in real if day >= today], WhenDoubt.WHICH_DAY if len(real) > 1 else None


def _date(typed: TypedDate, today: date) -> date | None:
    if typed.month is None:
        ahead = (today + days * _DAY for days in range(62))
        return next((day for day in ahead if day.day == typed.day), None)
    for year in [typed.year] if typed.year else range(today.year - 1, today.year + 2):
        try:
            day = date(year, typed.month, typed.day)
        except ValueError:
            continue
        if day.year < 9000 and (typed.year or day >= today - _LATELY):
            return day
    return None


def _times(words: TimeWords) -> list[timedelta]:
    """Since the day began: the night after it is past 24 hours."""
    if len(words.clocks) > 1:
        raise _Unreadable(WhenRule.TWO_TIMES)
    if not words.clocks:
        return []
    (clock,) = words.clocks
    hours = _hours(clock, words.parts)
    if not hours or clock.minutes > 59 or clock[:2] > (24, 0):
        raise _Unreadable(WhenRule.NO_SUCH_TIME)
    return [hour * _HOUR + timedelta(minutes=clock.minutes) for hour in hours]


# The hours that each part of the day may hold. «В пятницу в час ночи» is either night.
_HOURS_OF: dict[DayPart, Sequence[int]] = {
    "am": (*range(12), *range(24, 24 + _DAWN)),
    "morning": range(1, 13),
    "day": range(10, 19),
    "pm": range(12, 24),
    "evening": range(14, 25),
    "night": (*range(18, 24 + _DAWN + 1), *range(_DAWN + 1)),
}


def _hours(clock: TypedClock, parts: set[DayPart]) -> list[int]:
    hour = clock.hour
    if parts:
        on_dial = [hour % 12 + 12, hour % 12 + 24, hour % 12] if hour <= 12 else [hour]
        return [h for h in on_dial if all(h in _HOURS_OF[part] for part in parts)]
    if hour == 0:
        return [24, 0]
    return [hour] if clock.is_exact or hour >= 12 else [hour + 12, hour]
