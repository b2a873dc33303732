"""An evening as a calendar file. Calendars get shared, so it holds no invite and names nobody."""

from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from bots.host.time_zones import zone_named
from bots.wording.circle.data import CircleData

if TYPE_CHECKING:
    from icalendar import Timezone

CALENDAR_NAME, CALENDAR_TYPE = "evening.ics", "text/calendar"
_LENGTH = timedelta(hours=2)
_YEARS_OF_ZONE = 10
# A SEQUENCE has 31 bits, too few for a version after a restore. Seconds since then will do.
_COUNTED_FROM = datetime(2026, 1, 1, tzinfo=UTC).timestamp()


def calendar_file(data: CircleData) -> bytes | None:
    """None with no evening, or one that rests. It has no alarm, since the club reminds."""
    evening, reader = data.circle.evening, data.reader
    if evening is None or evening.is_resting:
        return None
    # Imported here, so that a club in which nobody asks for one never loads it.
    from icalendar import Calendar, Event

    calendar, event = Calendar(), Event()
    calendar.add("prodid", "-//cardclub//evening//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    if isinstance(zone := zone_named(evening.zone), ZoneInfo):
        start = evening.wall_time.replace(tzinfo=zone)
        calendar.add_component(_changes_of(zone, start.year))
    else:
        start = datetime.fromtimestamp(evening.at, UTC)  # a fixed offset keeps step with it
    # With the same UID and a higher SEQUENCE, a new file replaces the old evening.
    event.add("uid", f"circle-{data.circle.id}@{urlsplit(reader.page).hostname or 'cardclub'}")
    event.add("sequence", max(0, int(reader.now - _COUNTED_FROM)))
    event.add("dtstamp", datetime.fromtimestamp(reader.now, UTC))
    event.add("dtstart", start)
    event.add("dtend", start + _LENGTH)
    game = data.tr(data.circle.game.name)
    event.add("summary", data.tr("calendar-summary", name=data.title, game=game))
    if reader.page:
        event.add("url", reader.page)
        event.add("description", reader.page)
    if evening.weekly:
        event.add("rrule", {"freq": "weekly"})
    calendar.add_component(event)
    return bytes(calendar.to_ical())


@lru_cache(maxsize=32)
def _changes_of(zone: ZoneInfo, year: int) -> "Timezone":
    from icalendar import Timezone

    first, last = date(year - 1, 1, 1), date(year + _YEARS_OF_ZONE, 1, 1)
    return Timezone.from_tzinfo(zone, zone.key, first, last)
