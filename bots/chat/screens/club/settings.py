"""The settings page, and the one question about a time zone."""

from datetime import datetime
from typing import NamedTuple

from bots.chat.screens.actions import AnswerZone, Page, PageName, TurnPage
from bots.chat.screens.buttons import button, paged, pages_of, split_evenly, turns
from bots.chat.screens.data import ChatReader
from bots.host import requests as r
from bots.messengers.screen import Screen, compose
from bots.wording.holiday import away_until
from bots.wording.text import Line, bold
from bots.wording.time_zones import ZONES, zone_label
from bots.wording.translator import LANGUAGES, translator_for
from engine.holidays import Holidays
from engine.quiet import NO_QUIET, QUIET_CHOICES, Hours

_ZONES_A_PAGE = 8


class Preferences(NamedTuple):
    zone: str
    quiet: Hours
    forced_moves: bool | None
    pictures: bool | None  # None where the club has them off
    holidays: Holidays


def settings_page(reader: ChatReader, mine: Preferences) -> Screen:
    """Each button names the next value, so that a doubled press does no more than one."""
    tr = reader.tr
    language = LANGUAGES[(LANGUAGES.index(tr.language) + 1) % len(LANGUAGES)]
    hours = mine.quiet
    quiet = QUIET_CHOICES[(QUIET_CHOICES.index(hours) + 1) % 4 if hours in QUIET_CHOICES else 0]
    forced, next_forced = {None: ("auto", True), True: ("on", False), False: ("off", None)}[
        mine.forced_moves
    ]
    shown_hours = "–".join(f"{int(h):02d}:{round(h % 1 * 60):02d}" for h in hours)
    clock = f"{datetime.fromtimestamp(reader.now, reader.zone):%H:%M}"
    lines: list[Line] = [
        tr("setting-zone", zone=zone_label(tr, mine.zone), clock=clock),
        tr("setting-quiet", hours=tr("off") if hours == NO_QUIET else shown_hours),
        tr(f"setting-forced-{forced}"),
    ]
    keys = [
        button(translator_for(language)("language"), r.SetLanguage(r.Language(language))),
        turns(tr("zone"), PageName.ZONE_SETTING),
        button(tr("quiet"), r.SetQuiet(quiet)),
        button(tr("forced"), r.SetForcedMoves(next_forced)),
    ]
    if mine.pictures is not None:
        lines.append(tr("setting-pictures", on=mine.pictures))
        keys.append(button(tr("pictures"), r.SetPictures(not mine.pictures)))
    lines.append(away_until(reader, mine.holidays))
    keys.append(turns(tr("holiday"), PageName.HOLIDAY))
    return compose([[bold(tr("settings")), *lines], [tr("settings-about")]], split_evenly(keys, 2))


def zone_saved(reader: ChatReader, zone: str) -> Screen:
    """It says what was understood, since a typed city may be taken amiss."""
    clock = f"{datetime.fromtimestamp(reader.now, reader.zone):%H:%M}"
    return compose([[reader.tr("zone-saved-as", zone=zone_label(reader.tr, zone), clock=clock)]])


def zone_page(reader: ChatReader, number: int, from_settings: bool) -> Screen:
    tr, page = reader.tr, PageName.ZONE_SETTING if from_settings else PageName.ZONE
    pages = pages_of(ZONES, _ZONES_A_PAGE)
    zones, more = paged(tr, pages, number, lambda n: TurnPage(Page(page, n)))
    answer = r.SetZone if from_settings else AnswerZone
    keys = [button(zone_label(tr, zone), answer(zone)) for zone in zones]
    if from_settings:
        out = turns(tr("back"), PageName.SETTINGS)
    else:
        out = button(tr("not-now"), AnswerZone(None))
    return compose([[tr("zone-ask")]], [*split_evenly(keys, 2), [*more, out]])
