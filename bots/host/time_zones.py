"""Time zones as they are stored: `Europe/Berlin` or `UTC+5:30`."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from bots.host.requests import HostRule, Refused

_OFFSET = re.compile(r"UTC([+-])(\d{1,2}):([0-5]\d)")


def offset_name(minutes: int) -> str:
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'-' if minutes < 0 else '+'}{hours}:{rest:02d}"


@cache
def zone_named(name: str) -> tzinfo:
    """Raises LookupError, ValueError or OSError for a name that is no zone's."""
    if offset := _OFFSET.fullmatch(name):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(ahead if offset[1] == "+" else -ahead)
    return ZoneInfo(name)


def refuse_unknown_zone(name: str) -> None:
    try:
        zone_named(name)
    except (LookupError, ValueError, OSError):
        raise Refused(HostRule.UNKNOWN_ZONE) from None
