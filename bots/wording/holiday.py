"""The reader's own holiday: how it stands, and its date as people type it."""

import re
from datetime import date, datetime, timedelta

from bots.wording.dates import day_and_month
from bots.wording.reader import Reader
from bots.wording.time_words import read_time_words
from bots.wording.time_zones import zone_label
from bots.wording.typed import plain_words
from bots.wording.typed_times import WhenRule, read_days
from engine.holidays import DAYS_A_YEAR, DAYS_AT_A_TIME, HolidayRule, Holidays

_END_IT = re.compile("стоп|отмена|отменить|выкл(?:ючить)?|закончить|завершить|off|end|stop|cancel")
_ENDED = re.compile(
    f"{_END_IT.pattern}|нет|не надо|конец|(?:за)?кончился|окончен|отменяется"
    "|(?:я )?вернул(?:ся|ась)|no|over|(?:i'?m )?back"
)
# A question mark, a smiley or an emoji.
_REMARK = re.compile(r"[^\w .,/-]")
_COUNTS = (
    "один|одну|a|one", "два|две|пару|two", "три|three", "четыре|four", "пять|five", "шесть|six",
    "семь|seven", "восемь|eight", "девять|nine", "десять|ten",
)  # fmt: skip
_LENGTH = re.compile(
    r"(?:(?:на|(?:вернусь )?через|for|in) )?"
    rf"(?:(?P<figures>\d{{1,3}}) ?|(?P<word>{'|'.join(_COUNTS)}) )?"
    r"(?:дн?|день|дня|дней|сутки|суток|d|days?"
    r"|(?P<weeks>нед|недел[яюиь]|недельк[уи]|w|weeks?)|(?P<months>месяц(?:а|ев)?|months?))"
)
_UNTIL = re.compile(r"^(?:до|вернусь|until|till?|to|back|(?P<inclusive>по|through))\b ?")
_WEEKEND = re.compile("на выходные|до конца (?:недели|выходных)|for the weekend")
_INCLUSIVE = " включительно"
_FROM = re.compile(r"^(?:со?|from) |\d ?[-–—] ?\d\d? [^\W\d]")
_RULES = {
    WhenRule.NO_SUCH_DAY: HolidayRule.NO_SUCH_DATE,
    WhenRule.TWO_DAYS: HolidayRule.TWO_DATES,
    WhenRule.PAST: HolidayRule.NOT_AHEAD,
}


def own_holiday(reader: Reader, holidays: Holidays) -> list[str]:
    """What one is, or how theirs stands; then their allowance."""
    tr, left = reader.tr, holidays.days_left(reader.now)
    allowance = tr("holiday-allowance", at_a_time=DAYS_AT_A_TIME, a_year=DAYS_A_YEAR, left=left)
    if current := holidays.current(reader.now):
        ends, zone = datetime.fromtimestamp(current.ends, reader.zone), str(reader.zone)
        day, clock = day_and_month(tr, ends), f"{ends:%H:%M}"
        back = tr("holiday-on", date=day, clock=clock, zone=zone_label(tr, zone))
        return [back, tr("holiday-meanwhile"), allowance]
    return [tr("holiday-about"), allowance if left else tr("holiday-used-up")]


def away_until(reader: Reader, holidays: Holidays) -> str:
    """In one line. Empty for someone who is not."""
    if (current := holidays.current(reader.now)) is None or current.back_on is None:
        return ""
    return reader.tr("own-holiday", date=day_and_month(reader.tr, current.back_on), stand_in=False)


def read_holiday(text: str, now: datetime) -> date | HolidayRule | None:
    """The day of their return, or None to end it. `now` is in their zone."""
    words, today = _tidied(text), now.date()
    if _ENDED.fullmatch(words):
        return None
    if length := _LENGTH.fullmatch(words):
        return today + timedelta(_days_in(length))
    if _FROM.search(words):
        return HolidayRule.TWO_DATES
    until, rest = _UNTIL.match(words), _day_in(words)
    rest = re.sub(r"^(\d\d?\.)(\d)$", r"\g<1>0\2", rest)
    # Bare, a number may as well be a count of days.
    days = read_days(f"{rest} числа" if until and rest.isdigit() else rest, now)
    if isinstance(days, WhenRule):
        return _RULES.get(days, HolidayRule.UNREADABLE)
    is_inclusive = words.endswith(_INCLUSIVE) or bool(until and until["inclusive"])
    days = [day + timedelta(is_inclusive) for day in days]
    near = [day for day in days if 0 < (day - today).days <= DAYS_AT_A_TIME]
    return HolidayRule.UNREADABLE if len(near) > 1 else (near or days)[0]


def is_a_holiday(text: str) -> bool:
    """Whether these words after «отпуск» are surely for the club, and no remark to friends."""
    words = _tidied(text)
    if _LENGTH.fullmatch(words):
        return not words.startswith(("через", "in"))
    if _UNTIL.match(words) and not _REMARK.search(words):
        return read_time_words(_day_in(words), {}) is not None
    return _END_IT.fullmatch(words) is not None


def _tidied(text: str) -> str:
    return _WEEKEND.sub("until monday", plain_words(text).replace("’", "'"))


def _day_in(words: str) -> str:
    return _UNTIL.sub("", words).removesuffix(_INCLUSIVE)


def _days_in(length: re.Match[str]) -> int:
    named = (n for n, forms in enumerate(_COUNTS, 1) if length["word"] in forms.split("|"))
    count = int(length["figures"] or next(named, 1))
    return count * (30 if length["months"] else 7 if length["weeks"] else 1)
