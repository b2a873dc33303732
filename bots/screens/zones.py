"""Time zones: the ones offered as buttons, and reading one that a person typed."""

import re
from functools import cache
from zoneinfo import available_timezones

from bots.host.zones import offset_name
from bots.screens.translator import LANGUAGES, Translator, translator_for
from bots.screens.typed import plain_words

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


def zone_label(tr: Translator, zone: str) -> str:
    return tr.pick("zone-names", ZONES.index(zone)) if zone in ZONES else zone


def read_zone(text: str) -> str | None:
    """`Europe/Berlin`, `berlin`, `Омск`, `UTC+5` or `МСК+2`, as a name to store."""
    text = plain_words(text)
    if (minutes := _offset_minutes(text)) is None:
        return _names().get(text.replace(" ", "_"))
    return offset_name(minutes) if abs(minutes) < 15 * 60 else None


def _offset_minutes(text: str) -> int | None:
    if not (offset := _OFFSET.fullmatch(text)):
        return None
    minutes = (int(offset[3]) * 60 + int(offset[4] or 0)) * (1 if offset[2] == "+" else -1)
    return minutes + (_MOSCOW_MINUTES if offset[1] in ("мск", "msk") else 0)


@cache
def _names() -> dict[str, str]:
    known = sorted(available_timezones())
    names = {zone.rpartition("/")[2].lower(): zone for zone in known}
    names |= {zone.lower(): zone for zone in known}
    for language in LANGUAGES:
        for zone in ZONES:
            names[plain_words(zone_label(translator_for(language), zone)).replace(" ", "_")] = zone
    return names | {"мск": ZONES[0], "msk": ZONES[0]}
