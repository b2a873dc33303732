"""Days and moments that lie too far off for a weekday alone."""

from datetime import date, datetime, tzinfo

from bots.wording.reader import Reader
from bots.wording.time_zones import zone_label
from bots.wording.translator import Translator


def day_and_month(tr: Translator, day: date) -> str:
    return tr("day-and-month", day=day.day, month=tr.pick("of-months", day.month - 1))


def whole_day(tr: Translator, day: date) -> str:
    return f"{tr.pick('whole-weekdays', day.weekday())}, {day_and_month(tr, day)}"


def whole_time(reader: Reader, at: float, zone: tzinfo) -> str:
    """It always names the zone: many have never set theirs, and a message may be forwarded."""
    tr, local = reader.tr, datetime.fromtimestamp(at, zone)
    is_this_year = local.year == datetime.fromtimestamp(reader.now, zone).year
    day = whole_day(tr, local) + ("" if is_this_year else f" {local.year}")
    return f"{day}, {local:%H:%M} ({zone_label(tr, str(zone))})"


def short_day(tr: Translator, day: date) -> str:
    """For a button."""
    return f"{tr.pick('weekdays', day.weekday()).capitalize()}, {day_and_month(tr, day)}"
