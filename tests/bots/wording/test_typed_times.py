"""Evenings as people type them, on Wednesday 30 December 2026 at noon in Berlin."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.games.screens import SCREENS
from bots.wording.translator import LANGUAGES, translator_for
from bots.wording.typed_times import HalfTyped, TypedEvening, WhenDoubt, WhenRule, read_when

NOW = datetime(2026, 12, 30, 12, tzinfo=ZoneInfo("Europe/Berlin"))
GAMES = {game: screens.stems for game, screens in SCREENS.items()}


def read(text, now=NOW):
    return read_when(text, now, GAMES)


def told(text, now=NOW):
    """Its moments or halves, and whatever else it holds, in one line."""
    found = read(text, now)
    if isinstance(found, WhenRule):
        return found
    if isinstance(found, HalfTyped):
        halves = [f"{day:%d.%m}" for day in found.days] + [f"{at:%H:%M}" for at in found.times]
        said = ["half", *halves]
    else:
        said = [found.doubt and found.doubt.name, *(f"{at:%d.%m %H:%M}" for at in found.moments)]
    return " ".join(filter(None, [*said, found.weekly and "weekly", found.game, found.zone]))


def misread(table):
    return {
        text: told(text)
        for meant, texts in table.items()
        for text in texts.split("|")
        if told(text) != meant
    }


SURE = {
    "01.01 19:00": "пятница 19:00|  ПЯТНИЦА   19 : 00 |пт 19|пт19|Пт., 19ч|19:00 пт|в пт в 19-00"
    "|в пятницу в семь вечера|в пятницу вечером часов в 7|пятница 19 00|в эту пятницу в 19 часов!"
    "|давайте в пятницу к 19?|friday 7pm|Fri @ 7 P.M.|this friday at seven in the evening"
    "|послезавтра в 19|the day after tomorrow at 7pm|пятница, 1 января, 19:00|пт 01.01 19.00"
    "|friday the 1st at 7pm|1-го в 19:00|🎉 пятница — 19:00|friday night at 7 o'clock"
    "|пт 1900|пятница 19;00|в пятницу после 19|пятница с 19 до 22|пт с 19:00 до 22:00",
    "01.01 19:30": "в пятницу в 19.30|пятница 19.30|пт 19ч30|пт 19.30ч|пт около 19:30"
    "|пт 19 часов 30 минут|пт 19,30"
    "|в пятницу полвосьмого вечера|пт в половине восьмого вечера|пт пол 8 вечера|friday 7.30pm"
    "|friday half past seven pm|в пятницу в семь тридцать вечера",
    "01.01 19:10": "пт 19.10|01.01 19.10|пт в 19-10",
    "01.01 19:45": "пт без четверти восемь вечера|friday quarter to 8 pm",
    "01.01 07:00": "пт 07:00|пт в 7 утра|friday 7am",
    "01.01 12:00": "friday noon|в пятницу в полдень|friday 12pm|пт 12:00|пт в 12 дня",
    "01.01 12:30": "пт полпервого дня",
    "01.01 13:00": "в пятницу в час дня",
    "01.01 23:00": "в пятницу в 11 ночи",
    "02.01 00:00": "пятница 24:00",
    "01.01 19:00 weekly": "по пятницам в 7 вечера|every friday at 7pm|каждую пятницу в 19"
    "|еженедельно, пт 19:00|по пт 19:00|weekly on friday at 19:00|раз в неделю в пятницу в 19",
    "01.01 19:30 weekly": "fridays 7:30 pm",
    "31.12 15:00": "в четверг в 3 часа дня|в четверг днём в три",
    "31.12 20:00": "завтра в 8 вечера|tomorrow 8pm|завтра 31 декабря в 20:00",
    "30.12 21:00": "сегодня 21:00|tonight at 9|сегодня в 9|среда 21:00",
    "06.01 07:00": "среда 07:00",
    "06.01 11:00 weekly": "по средам в 11 утра",
    "06.01 19:00": "next wednesday 7pm",
    "08.01 19:00": "на следующей неделе в пятницу в 19|friday next week 7pm",
    "15.01 19:00": "15 января 19:00|15.01 19:00|2027-01-15 19:00|2027-01-15T19:00|jan 15 at 7pm"
    "|15.01.27 в 19|15.01.2027 19.00|в 19 15 января|15 янв. 2027 г. в 19:00|1/15 7pm|15/1 7pm"
    "|January 15th, 2027 at 7 pm|the 15th of january 7pm|15 числа в 19|19:00 15.01|в 19 15.01",
    "01.01 19:00 Europe/Moscow": "пт 19:00 мск|пт в 19 по Москве|в 19 МСК в пятницу"
    "|пт 19:00 (по московскому времени)|friday 7pm moscow time",
    "01.01 19:00 UTC+5:00": "пт 19:00 мск+2|friday 7pm UTC+5",
    "01.01 19:00 UTC+5:30": "friday 7pm utc+5:30",
    "01.01 19:00 America/New_York": "friday 7pm New York",
    "01.01 19:00 hearts": "червы в пятницу в 19|hearts on friday at 7pm|играем в черви пт 19",
    "01.01 19:00 weekly vandtia": "по пятницам в 19 в вендтию|Vändtia every friday 7pm",
}
DOUBTFUL = {
    "HALF_OF_DAY 01.01 19:00 01.01 07:00": "в пятницу в 7|friday 7:00|пт в семь",
    "HALF_OF_DAY 01.01 19:00 01.01 07:00 weekly": "every friday at 7",
    "HALF_OF_DAY 01.01 19:30 01.01 07:30": "в пятницу полвосьмого",
    "WHICH_DAY 03.04 19:00 04.03 19:00": "03/04 7pm",
    "WHICH_DAY 08.01 19:00 01.01 19:00": "next friday 7pm|в следующую пятницу в 19",
    "WHICH_DAY 04.01 19:00 11.01 19:00": "next monday 7pm",
    "WHICH_DAY 02.01 00:00 01.01 00:00": "friday midnight|пт 00:00|friday 12am|пт в 12 ночи",
    "WHICH_DAY 02.01 01:00 01.01 01:00": "в пятницу в час ночи",
    "JUST_PASSED 06.01 11:30": "среда 11:30 утра",
    "OTHER_WEEKDAY 14.01 19:00 15.01 19:00": "пятница 14 января 19:00",
    "OTHER_WEEKDAY 31.12 19:00 01.01 19:00": "завтра, в пятницу, в 19",
    "SKIPPED 28.03 03:30": "28 марта 02:30",
    "ZONE 01.01 19:00 Indian/Christmas": "friday 7pm christmas",
}
HALVES = {
    "half 01.01": "пятница|в пятницу вечером|послезавтра",
    "half 01.01 weekly": "каждую пятницу|fridays",
    "half 30.12": "сегодня|tonight",
    "half 30.12 06.01": "в среду",
    "half 15.01": "15.01|15 января|пт 15.01",
    "half 08.01 01.01": "next friday",
    "half 03.04 04.03": "03/04",
    "half 19:00": "в семь вечера|19:00|19.00|7pm",
    "half 19:00 07:00": "в 7",
    "half 19:30 07:30": "полвосьмого",
    "half 12:00": "noon",
    "half weekly": "еженедельно",
    "half hearts": "червы",
}
REFUSED = {
    WhenRule.UNREADABLE: "|в|когда-нибудь|пятница 19:00 у Маши|не в пятницу|каждый день в 19"
    "|каждую вторую пятницу в 19|every other friday 7pm|every 2nd friday|через 3 дня|next 7pm"
    "|в прошлую пятницу в 19|пт 1960|после пятницы в 19|червы до 50 пт 19"
    "|пт 19 мск utc|пт 19 utc+99|через полчаса|пт 19 мск+12",
    WhenRule.NO_SUCH_DAY: "31 февраля|31.02 19:00|15.13 19:00|29 февраля 19:00|32-го|0/0 7pm"
    "|31.12.9999 24:00",
    WhenRule.NO_SUCH_TIME: "25:00|пт 19:60|пт 24:30|пт в 19 утра|friday 7am pm|пт 99",
    WhenRule.TWO_DAYS: "пятница суббота 19:00|пн, ср 19:00|завтра 15 января|сегодня завтра"
    "|по вторникам и четвергам в 19",
    WhenRule.TWO_TIMES: "пт 19:00 20:00|пт 19-21|пт в 19-21|пт 19:00-21:00",
    WhenRule.TWO_GAMES: "червы вендтия пт 19",
    WhenRule.PAST: "сегодня в 9 утра|29 декабря 19:00|2026-01-15 19:00|15.12|01.01.2020",
}


@pytest.mark.parametrize("table", [SURE, DOUBTFUL, HALVES, REFUSED])
def test_each_is_read_as_it_was_meant(table):
    assert misread(table) == {}


def test_after_midnight_tomorrow_may_be_today():
    assert told("завтра в 19", NOW.replace(hour=1)) == "WHICH_DAY 30.12 19:00 31.12 19:00"


def test_figures_that_fall_on_the_weekday_beside_them_are_its_date():
    autumn = NOW.replace(year=2027, month=10, day=5)
    assert [told(f"пт {n}.10", autumn) for n in (15, 19)] == ["half 15.10", "08.10 19:10"]


def test_a_typed_zone_has_its_own_today_and_its_own_clock():
    (at,) = read("сегодня 19:00 мск", NOW.replace(hour=23)).moments
    assert at.isoformat() == "2026-12-31T19:00:00+03:00"


def test_a_weekday_keeps_its_hour_over_a_change_of_the_clocks():
    (at,) = read("пн 19:00", datetime(2027, 3, 26, 12, tzinfo=NOW.tzinfo)).moments
    assert at.isoformat() == "2027-03-29T19:00:00+02:00"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_are_read_and_every_doubt_has_its_question(language):
    tr = translator_for(language)
    examples = re.findall("[«“](.*?)[»”]", tr("when-examples"))
    assert [read(example).doubt for example in examples] == [None] * 3
    assert all(tr(doubt).endswith("?") for doubt in WhenDoubt)


WORDS = sorted(
    {w for table in (SURE, REFUSED) for t in table.values() for w in re.split("[ |]", t)}
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text("0129:./- ٣²", max_size=6), max_size=4))
def test_no_words_break_it_and_what_is_sure_is_one_moment_to_come(words):
    found = read(" ".join(words))
    if isinstance(found, TypedEvening):
        assert min(found.moments) > NOW and (found.doubt or len(found.moments) == 1)
