"""The settings page, and the one question about a time zone."""

from datetime import datetime
from typing import NamedTuple

from bots.screens.keyboard import split_evenly
from bots.screens.pages import turns
from bots.screens.screen import Button, Line, Screen, bold, button, compose
from bots.screens.sight import Reader
from bots.screens.words import LANGUAGES, words_in
from bots.screens.zones import ZONES, zone_label

QUIET_CHOICES = ("23-8", "22-7", "0-9", "")
_ZONES_A_PAGE = 8


class Preferences(NamedTuple):
    zone: str
    quiet: tuple[float, float] | None
    forced_moves: bool | None
    pictures: bool | None  # None where the club has them off


def settings_page(reader: Reader, mine: Preferences) -> Screen:
    """Each button names the next value, so that a doubled press does no more than one."""
    words = reader.words
    language = LANGUAGES[(LANGUAGES.index(words.language) + 1) % len(LANGUAGES)]
    hours = "-".join(f"{hour:g}" for hour in mine.quiet or ())
    quiet = QUIET_CHOICES[(QUIET_CHOICES.index(hours) + 1) % 4 if hours in QUIET_CHOICES else 0]
    forced, next_forced = {None: ("auto", "on"), True: ("on", "off"), False: ("off", "auto")}[
        mine.forced_moves
    ]
    shown_hours = "–".join(f"{int(h):02d}:{round(h % 1 * 60):02d}" for h in mine.quiet or ())
    clock = f"{datetime.fromtimestamp(reader.now, reader.zone):%H:%M}"
    lines: list[Line] = [
        words("setting-zone", zone=zone_label(words, mine.zone), clock=clock),
        words("setting-quiet", hours=shown_hours or words("off")),
        words(f"setting-forced-{forced}"),
    ]
    keys = [
        button(words_in(language)("language"), "set", "language", language),
        turns(words("zone"), "zone", 0, "settings"),
        button(words("quiet"), "set", "quiet", quiet or "off"),
        button(words("forced"), "set", "forced", next_forced),
    ]
    if mine.pictures is not None:
        lines.append(words("setting-pictures", on=mine.pictures))
        keys.append(button(words("pictures"), "set", "pictures", "off" if mine.pictures else "on"))
    return compose(
        [[bold(words("settings")), *lines], [words("settings-about")]], split_evenly(keys, 2)
    )


def zone_page(reader: Reader, number: int, from_settings: bool) -> Screen:
    words, pages = reader.words, -(-len(ZONES) // _ZONES_A_PAGE)
    number %= pages
    origin, verb = ("settings", "set") if from_settings else ("-", "answer")
    keys: list[Button] = [
        button(zone_label(words, zone), verb, "zone", zone)
        for zone in ZONES[number * _ZONES_A_PAGE : (number + 1) * _ZONES_A_PAGE]
    ]
    more = turns(words("more", page=number + 1, pages=pages), "zone", (number + 1) % pages, origin)
    if from_settings:
        out = turns(words("back"), "settings")
    else:
        out = button(words("not-now"), "answer", "zone", "-")
    return compose([[words("zone-ask")]], [*split_evenly(keys, 2), [more, out]])
