"""The words of a typed evening, each read by itself. `typed_times.py` makes a moment of them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bots.wording.time_zones import read_zone
from bots.wording.typed import plain_words

_WEEKDAYS = (
    r"понедельник(?:а|у|ам|и)?|пнд?|пон|mon(?:days?)?",
    r"вторник(?:а|у|ам|и)?|втр?|tue(?:s|sdays?)?",
    r"сред(?:[аыуе]|ам)|ср|wed(?:s|nesdays?)?",
    r"четверг(?:а|у|ам|и)?|чтв?|чет|thu(?:rs?|rsdays?)?",
    r"пятниц(?:[аыуе]|ам)|птн?|пятн|fri(?:days?)?",
    r"суббот(?:[аыуе]|ам)|сбт?|суб|sat(?:urdays?)?",
    r"воскресен[ьи](?:[еяю]|ям)|вск?|воскр|sun(?:days?)?",
)
_MONTHS = (
    r"янв(?:ар[ья])?|jan(?:uary)?",
    r"фев(?:р|рал[ья])?|feb(?:ruary)?",
    r"мар(?:та?)?|mar(?:ch)?",
    r"апр(?:ел[ья])?|apr(?:il)?",
    r"ма[йя]|may",
    r"июн[ья]?|june?",
    r"июл[ья]?|july?",
    r"авг(?:уста?)?|aug(?:ust)?",
    r"сен(?:т|тябр[ья])?|sep(?:t|tember)?",
    r"окт(?:ябр[ья])?|oct(?:ober)?",
    r"ноя(?:б|бр[ья])?|nov(?:ember)?",
    r"дек(?:абр[ья])?|dec(?:ember)?",
)
_HOURS = (
    "час|one|первого", "два|two|второго", "три|three|третьего", "четыре|four|четвертого",
    "пять|five|пятого", "шесть|six|шестого", "семь|seven|седьмого", "восемь|eight|восьмого",
    "девять|nine|девятого", "десять|ten|десятого", "одиннадцать|eleven|одиннадцатого",
    "двенадцать|twelve|двенадцатого",
)  # fmt: skip
_MINUTES = {"пятнадцать": 15, "fifteen": 15, "тридцать": 30, "thirty": 30}
_DAYS_AHEAD = ("сегодня|today|tonight", "завтра|tomorrow|tmrw", "после ?завтра|day after tomorrow")

DayPart = Literal["am", "morning", "day", "pm", "evening", "night"]
_PARTS: dict[DayPart, str] = {
    "am": r"a\.?m",
    "morning": r"утр[ао]м?|mornings?",
    "day": r"дня|днем|afternoons?",
    "pm": r"p\.?m",
    "evening": r"веч(?:ер|ера|ером)?|evenings?",
    "night": r"ночи|ночью?|nights?",
}
_FILLERS = (
    "в|во|на|по|с|к|это|эт[оу]т?|ближайш[а-я]+|ровно|давай(?:те)?|[сп]?о?ы?играем|года?|г"
    "|и|and|около|после(?= \\d)|часов|ч|around|about"
    "|on|at|in|the|of|for|from|this|coming|sharp|let's|play"
)
_LONGEST = 200


class TypedDate(NamedTuple):
    day: int
    month: int | None = None
    year: int | None = None
    may_swap: bool = False  # 03/04 is March 4 to some


class TypedClock(NamedTuple):
    hour: int
    minutes: int = 0  # negative in «без четверти восемь»
    is_exact: bool = False  # 07:00 is the morning, where 7:00 may not be


@dataclass
class TimeWords:
    weekdays: set[int] = field(default_factory=set)
    days_ahead: set[int] = field(default_factory=set)
    dates: set[TypedDate] = field(default_factory=set)
    clocks: set[TypedClock] = field(default_factory=set)
    parts: set[DayPart] = field(default_factory=set)
    zones: set[str] = field(default_factory=set)
    games: set[str] = field(default_factory=set)
    marks: set[Literal["weekly", "next", "next week"]] = field(default_factory=set)
    dotted: list[tuple[TypedDate, TypedClock]] = field(
        default_factory=list
    )  # 19.10 is a date, or a time


def read_time_words(text: str, games: Mapping[str, Sequence[str]]) -> TimeWords | None:
    """None unless every word is known. `games` gives the stems of each game's name."""
    words, rest = TimeWords(), plain_words(text).replace("’", "'")
    if len(rest) > _LONGEST:
        return None
    while rest := re.sub(r"^[^\w+−]+", "", rest):
        used = _take_known(words, rest) or _take_name(words, rest, games)
        if not used:
            return None
        rest = rest[used:]
    return words


def _take_known(words: TimeWords, text: str) -> int:
    for pattern, take in _FORMS:
        if found := pattern.match(text):
            take(words, found)
            return found.end()
    return 0


def _take_name(words: TimeWords, text: str, games: Mapping[str, Sequence[str]]) -> int:
    """A game's, or at the very end a zone's."""
    word = re.split(r"[\W\d]", text)[0]
    if named := {game for game, stems in games.items() if word.startswith(tuple(stems))}:
        words.games |= named
        return len(word)
    if zone := read_zone(text.rstrip(")?").removesuffix(" time")):
        words.zones.add(zone)
        return len(text)
    return 0


def _which(forms: Sequence[str], word: str) -> int:
    return next(n for n, form in enumerate(forms) if re.fullmatch(form, word))


def _hour(word: str) -> int:
    return int(word) if word.isdigit() else _which(_HOURS, word) + 1


def _clock(hour: str, minutes: str | None) -> TypedClock:
    return TypedClock(_hour(hour), _MINUTES.get(minutes or "") or int(minutes or 0), hour[0] == "0")


def _take_clock(words: TimeWords, found: re.Match[str]) -> None:
    words.clocks.add(_clock(found["hour"], found.groupdict().get("minutes")))


def _take_date(words: TimeWords, found: re.Match[str]) -> None:
    month, year = found.groupdict().get("month"), found.groupdict().get("year")
    words.dates.add(
        TypedDate(
            int(found["day"]),
            None if not month else int(month) if month.isdigit() else _which(_MONTHS, month) + 1,
            None if not year else int(year) + (2000 if len(year) == 2 else 0),
            "/" in found[0],
        )
    )


def _take_dotted(words: TimeWords, found: re.Match[str]) -> None:
    words.dotted.append((TypedDate(int(found[1]), int(found[2])), _clock(found[1], found[2])))


def _take_weekday(words: TimeWords, found: re.Match[str]) -> None:
    words.weekdays.add(_which(_WEEKDAYS, found["weekday"]))
    if found["every"] or found["weekday"].endswith(("ам", "ям", "days")):
        words.marks.add("weekly")


def _take_days_ahead(words: TimeWords, found: re.Match[str]) -> None:
    words.days_ahead.add(_which(_DAYS_AHEAD, found[0]))
    if found[0] == "tonight":
        words.parts.add("night")


def _take_midnight(words: TimeWords, _: re.Match[str]) -> None:
    words.clocks.add(TypedClock(12))
    words.parts.add("night")


_Take = Callable[[TimeWords, re.Match[str]], None]


def _off_the_hour(minutes: int) -> _Take:
    return lambda words, found: words.clocks.add(TypedClock(_hour(found["hour"]), minutes))


_ANY_MONTH = "|".join(_MONTHS)
_ANY_PART = "|".join(_PARTS.values())
_MONTH = f"(?P<month>{_ANY_MONTH})"
_ORDINAL = "(?:-?(?:го|ого|о?е)|st|nd|rd|th)"
_DAY = rf"(?P<day>\d\d?){_ORDINAL}?"
_YEAR = r"(?:\.?,? (?P<year>20\d\d))?"
_HOUR = rf"(?P<hour>\d\d?|{'|'.join(_HOURS)})"
_WHOLE_HOUR = rf"{_HOUR}(?<!го)"
_O_CLOCK = "ч|час|часа|часов|часам|h|o'?clock"
# Only round minutes may stand apart: "19-21" is from seven to nine.
_ROUND_MINUTES = rf"(?P<minutes>00|15|30|45|{'|'.join(_MINUTES)})(?![.:/]\d| ?(?:{_ANY_MONTH}))"
_AT = "(?:(?:в|к|at) ?)"

# The first that fits is taken.
_TAKERS: tuple[tuple[str, _Take], ...] = (
    (r"(?P<year>\d{4})[-.](?P<month>\d\d?)[-.](?P<day>\d\d?)t?", _take_date),
    (r"(?P<day>\d\d?)[./-](?P<month>\d\d?)[./-](?P<year>\d{4}|\d\d)", _take_date),
    (r"(?P<day>\d\d?)/(?P<month>\d\d?)", _take_date),
    (rf"{_AT}?(?P<hour>\d\d?) ?[:;] ?(?P<minutes>\d\d)(?::00)?(?: ?(?:{_O_CLOCK}))?", _take_clock),
    (rf"{_AT}(?P<hour>\d\d?)[.,-](?P<minutes>\d\d)(?![.\d])(?<!-2[1-4])", _take_clock),
    (rf"(?P<hour>\d\d?)\.(?P<minutes>\d\d)(?= ?(?:{_PARTS['am']}|{_PARTS['pm']}))", _take_clock),
    (r"(\d\d?)\.(\d\d)", _take_dotted),
    (r"(?P<hour>[01]\d|2[0-3])(?P<minutes>00|15|30|45)", _take_clock),
    (rf"{_DAY}(?: of)? ?{_MONTH}{_YEAR}", _take_date),
    (rf"{_MONTH}\.? ?(?:the )?{_DAY}(?![:.]\d){_YEAR}", _take_date),
    (rf"(?P<day>\d\d?)(?:{_ORDINAL}(?: числа)?| числа)", _take_date),
    (rf"пол(?:овин[аеу])?[ -]?{_HOUR}(?<!полчас)", _off_the_hour(-30)),
    (rf"четверть {_HOUR}", _off_the_hour(-45)),
    (rf"(?:без (?:четверти|пятнадцати|15)|(?:a )?quarter to) {_HOUR}", _off_the_hour(-15)),
    (rf"(?:a )?quarter past {_HOUR}", _off_the_hour(15)),
    (rf"half past {_HOUR}", _off_the_hour(30)),
    (r"(?P<hour>\d\d?) ?(?:ч|час[а-я]*|h)\.? ?(?P<minutes>\d\d) ?мин(?:ут)?", _take_clock),
    (rf"{_WHOLE_HOUR}(?: ?(?:{_O_CLOCK}) ?|[ ,-]){_ROUND_MINUTES}", _take_clock),
    (rf"{_WHOLE_HOUR}(?: ?(?:{_O_CLOCK}))?", _take_clock),
    ("полдень|noon|midday", lambda words, _: words.clocks.add(TypedClock(12, 0, True))),
    ("полночь|midnight", _take_midnight),
    (
        rf"(?P<every>(?:кажд(?:ый|ую|ое|ая)|every|each|по) )?(?P<weekday>{'|'.join(_WEEKDAYS)})",
        _take_weekday,
    ),
    (
        "еженедельно|каждую неделю|раз в неделю|weekly|(?:every|each|once a) week",
        lambda words, _: words.marks.add("weekly"),
    ),
    (r"след(?:ующей|\.)? недел[еи]|next week", lambda words, _: words.marks.add("next week")),
    ("след(?:ующ(?:ий|ую|ее|ая))?|next", lambda words, _: words.marks.add("next")),
    ("|".join(_DAYS_AHEAD), _take_days_ahead),
    (
        _ANY_PART,
        lambda words, found: words.parts.add([*_PARTS][_which([*_PARTS.values()], found[0])]),
    ),
    (
        r"(?:мск|msk|utc|gmt) ?[+−-] ?(?:\d|1[0-2])(?::[0-5]\d)?(?!:)|(?:мск|msk|utc)(?! ?[+−-])",
        lambda words, found: words.zones.add(read_zone(found[0]) or ""),
    ),
    ("москве|московскому времени", lambda words, _: words.zones.add(read_zone("мск") or "")),
    (r"до (?:[01]?\d|2[0-4])(?:[:.-]\d\d)?", lambda *_: None),  # when it ends
    (_FILLERS, lambda *_: None),
)
# A word ends where letters give way to figures too, as in "пт19" and "7pm".
_END = r"(?:(?<=\d)(?!\d)|(?<!\d)(?![^\W\d]))"
_FORMS = tuple((re.compile(f"(?:{form}){_END}"), take) for form, take in _TAKERS)
