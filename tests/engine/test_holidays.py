"""How many days of holiday a person has."""

from datetime import date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from engine.game import Refusal
from engine.holidays import HolidayRule, Holidays
from engine.times import DAY, HOUR

MOSCOW = ZoneInfo("Europe/Moscow")
TODAY = date(2026, 12, 20)


def at(days, hour=12):
    return datetime(2026, 12, 20, tzinfo=MOSCOW).timestamp() + days * DAY + hour * HOUR


def until(holidays, day, now, zone=MOSCOW):
    return holidays.until(TODAY + timedelta(day), now, zone)


@pytest.mark.parametrize("hour", [0.1, 12, 23.9])
def test_two_whole_holidays_use_up_a_year_at_whatever_hour_they_begin(hour):
    assert until(Holidays(), 22, at(0, hour)) == Refusal(HolidayRule.TOO_LONG)
    first = until(Holidays(), 21, at(0, hour))
    assert first.current(at(21, 11.9)) and not first.current(at(21))
    second = until(first, 51, at(30, hour))
    assert second.days_left(at(60)) == 0
    assert until(second, 61, at(60)) == Refusal(HolidayRule.NO_DAYS_LEFT)
    assert [second.days_left(at(day)) for day in (385, 387, 417)] == [0, 21, 42]


def test_coming_back_early_costs_only_the_time_away():
    holiday = until(Holidays(), 21, at(0))
    assert holiday.days_left(at(1)) == 21
    assert holiday.ended(at(5)).days_left(at(5)) == 37
    assert holiday.ended(at(0) + 60).days_left(at(1)) == 42


def test_short_holidays_add_up():
    holidays = Holidays()
    for day in range(12):
        holidays = until(holidays, day + 1, at(day, 1)).ended(at(day, 9))
    assert holidays.days_left(at(13)) == 38


def test_a_new_date_counts_from_the_first_day_in_any_zone():
    week = until(Holidays(), 7, at(0))
    for zone in (MOSCOW, ZoneInfo("Pacific/Kiritimati"), ZoneInfo("Pacific/Pago_Pago")):
        assert until(week, 22, at(6), zone) == Refusal(HolidayRule.TOO_LONG)
        assert until(week, 21, at(6), zone).days_left(at(6)) == 21
    assert until(week, 3, at(1)).days_left(at(9)) == 39
    assert until(week, 7, at(7, 9)) is week
    assert until(week, 1, at(1, 9)) == Refusal(HolidayRule.NOT_AHEAD)


def test_dates_are_limited_by_the_day_but_coming_back_is_not():
    holidays = Holidays()
    for day in range(1, 11):
        holidays = until(holidays, day, at(0))
    assert until(holidays, 15, at(0)) == Refusal(HolidayRule.TOO_OFTEN)
    assert not holidays.ended(at(0)).current(at(0))
    assert len(until(holidays, 15, at(1)).taken) == 1


def test_two_people_who_are_one_have_one_allowance():
    spent = until(until(Holidays(), 21, at(0)), 46, at(30))
    fresh = until(Holidays(), 71, at(50))
    for one, other in ((spent, fresh), (fresh, spent)):
        joined = one.joined(other, at(51), MOSCOW)
        assert joined.current(at(51)).back_on == TODAY + timedelta(55)
        assert joined.days_left(at(51)) == 0
        assert not one.joined(other, at(56), MOSCOW).current(at(56))
    assert Holidays().joined(fresh, at(51), MOSCOW) == fresh


@pytest.mark.parametrize("seed", range(20))
def test_no_mix_of_dates_and_returns_gives_more_than_the_allowance(seed):
    chance, holidays, days_away = Random(seed), Holidays(), 0
    for day in range(360):
        if chance.random() < 0.1:
            holidays = holidays.ended(at(day))
        wanted = until(holidays, day + chance.randint(-1, 25), at(day))
        if chance.random() < 0.3 and not isinstance(wanted, Refusal):
            holidays = wanted
        days_away += bool(holidays.current(at(day, 13)))
    assert 40 < days_away <= 42
