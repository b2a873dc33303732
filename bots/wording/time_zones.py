"""Time zones: the ones offered as buttons, and reading one that a person typed."""

import re
from functools import cache
from zoneinfo import available_timezones

from bots.host.time_zones import offset_name
from bots.wording.cities import CITIES
from bots.wording.translator import LANGUAGES, Translator, translator_for
from bots.wording.typed import plain_words

# The most peopled first. `zone-names` lists their labels in the same order.
ZONES = (
    "Europe/Moscow", "Europe/Kaliningrad", "Europe/Samara", "Asia/Yekaterinburg",
    "Asia/Omsk", "Asia/Novosibirsk", "Asia/Irkutsk", "Asia/Vladivostok",
    "Asia/Yakutsk", "Asia/Magadan", "Asia/Kamchatka", "Europe/Minsk",
    "Asia/Almaty", "Asia/Tashkent", "Asia/Tbilisi", "Asia/Yerevan",
    "Europe/Kyiv", "Europe/Berlin", "Europe/London", "Asia/Jerusalem",
    "Asia/Dubai", "Asia/Bangkok", "America/New_York", "America/Los_Angeles",
)  # fmt: skip
_OFFSET = re.compile(r"(utc|gmt|мск|msk)?\s*([+−-])\s*(\d{1,2})(?::([0-5]\d))?")
_MOSCOW_MINUTES = 180
# Files that a system keeps among its zones.
_NO_PLACE = ("localtime", "Factory", "posixrules")


def zone_label(tr: Translator, zone: str) -> str:
    return tr.pick("zone-names", ZONES.index(zone)) if zone in ZONES else zone


def read_zone(text: str) -> str | None:
    """`Europe/Berlin`, `berlin`, `Казань`, `UTC+5` or `МСК+2`, as a name to store."""
    zone = read_configured_zone(text)
    return None if zone in _NO_PLACE else zone


def read_configured_zone(text: str) -> str | None:
    """An operator may also name the server's own."""
    text = plain_words(text)
    if (minutes := _offset_minutes(text)) is None:
        return _names().get(_key(re.sub(r"^г(\.|ород | ) ?", "", text)))
    return offset_name(minutes) if abs(minutes) < 15 * 60 else None


def _key(name: str) -> str:
    """A hyphen before a figure stays: Etc/GMT-3 is not Etc/GMT3."""
    return re.sub(r"[\s_.]|[-–](?!\d)", "", plain_words(name))


def _offset_minutes(text: str) -> int | None:
    if not (offset := _OFFSET.fullmatch(text)):
        return None
    base, sign, hours, rest = offset.groups("00")
    minutes = (int(hours) * 60 + int(rest)) * (1 if sign == "+" else -1)
    return minutes + (_MOSCOW_MINUTES if base in ("мск", "msk") else 0)


@cache
def _names() -> dict[str, str]:
    known = sorted(available_timezones())
    names = {_key(zone.rpartition("/")[2]): zone for zone in known}
    names |= {_key(zone): zone for zone in known}
    names |= {_key(city): zone for zone, cities in CITIES.items() for city in cities.split(",")}
    for language in LANGUAGES:
        names |= {_key(zone_label(translator_for(language), zone)): zone for zone in ZONES}
    return names | {"мск": ZONES[0], "msk": ZONES[0]}
