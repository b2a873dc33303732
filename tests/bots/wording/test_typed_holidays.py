from datetime import date, datetime

import pytest

from bots.wording.holiday import is_a_holiday, read_holiday
from engine.holidays import HolidayRule

THURSDAY = datetime.fromisoformat("2026-12-31T15:00+03:00")
DAYS_OF_JANUARY = {
    15: "до 15 января; 15 янв; До  15.01; 15.1; 15/01; 15.01.2027; 2027-01-15; до 15; до 15-го; "
    "по 14 января; по 14 января включительно; до 14.01 включительно; вернусь 15 января; "
    "until January 15; till jan 15th; back on 15 January",
    7: "на недельку; вернусь через неделю; "
    "на неделю; неделя; 7 дней; на 7 дн.; через неделю; до четверга; for a week; 1 week; 7d",
    14: "на две недели; на пару недель; 2 недели; two weeks; for 2 weeks",
    4: "до понедельника; на выходные; до конца недели; на четыре дня; "
    "until Monday; до пн, 4 января",
    1: "до завтра; на день; на сутки; tomorrow",
    3: "01/03",
}


@pytest.mark.parametrize("day", DAYS_OF_JANUARY)
def test_the_day_of_return(day):
    for text in DAYS_OF_JANUARY[day].split("; "):
        assert read_holiday(text, THURSDAY) == date(2027, 1, day), text


@pytest.mark.parametrize(
    ("read", "texts"),
    [
        (None, "off; Нет; конец; кончился; отменяется; завершить; я вернулась; I’m back"),
        (HolidayRule.UNREADABLE, "10; скоро; до; до вечера; в 19:00; 🏖"),
        (HolidayRule.TWO_DATES, "с 5 по 20 января; 5-20 января; from Monday; 5.01 20.01"),
        (HolidayRule.NO_SUCH_DATE, "31 февраля; до 45; 10.13"),
        (HolidayRule.NOT_AHEAD, "25 декабря; 2020-01-01"),
    ],
)
def test_what_is_no_day(read, texts):
    for text in texts.split("; "):
        assert read_holiday(text, THURSDAY) is read, text


def test_a_remark_about_a_holiday_is_not_a_request_for_one():
    assert all(map(is_a_holiday, ("до 15 января", "на неделю", "until Monday")))
    assert not any(map(is_a_holiday, ("завтра", "через неделю", "закончился", "до обидного мал")))
    assert all(map(is_a_holiday, ("отменить", "стоп", "off", "до 15.01", "until the 15th")))
    assert not any(map(is_a_holiday, ("до 15 января?", "до пятницы))", "до пятницы 😭", "нет")))
