"""Picking an evening by buttons: a day, a time, and how often."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo

from bots.chat.screens.buttons import button, paged, pages_of, primary, split_evenly
from bots.chat.screens.chat_notices import WhichEvening
from bots.chat.screens.circle.keys import CircleScreenData
from bots.chat.screens.circle_actions import PlanAt, Planning, PlanStep
from bots.host.time_zones import zone_named
from bots.messengers.screen import Button, Screen, compose
from bots.wording.circle import lines
from bots.wording.dates import day_and_month, short_day, whole_day, whole_time
from bots.wording.text import Line, bold
from bots.wording.time_zones import ZONES, zone_label

_WEEKS = 5
_A_PAGE = 8  # with Back and More, VK's ten buttons
# Each stands for its two half hours. The likeliest come first.
_HOURS = (18, 19, 20, 21, 16, 17, 22, 23, 12, 13, 14, 15, 8, 9, 10, 11)


def page(data: CircleScreenData, plan: Planning) -> Screen:
    zone = zone_named(plan.zone) if plan.zone else data.reader.zone
    if plan.step is PlanStep.ZONE:
        return _zones(data, plan)
    if plan.step is PlanStep.ASSUMED:
        assumed = data.tr("plan-zone-assumed", zone=zone_label(data.tr, str(zone)))
        return compose([[assumed]], [[_other_zone(data, plan)]])
    if plan.step is PlanStep.DAY or plan.day is None:
        return _days(data, plan, zone)
    if plan.step is PlanStep.TIME or plan.minute is None:
        return _times(data, plan, zone)
    return _how_often(data, plan, _moment(plan.day, plan.minute, zone))


def which(data: CircleScreenData, asked: WhichEvening) -> Screen:
    """A typed evening could be taken in several ways."""
    tr, zone, rows = data.tr, zone_named(asked.zone), []
    for at in asked.moments:
        local = datetime.fromtimestamp(at, zone)
        label = f"{short_day(data.tr, local)}, {local:%H:%M}"
        plan = PlanAt(asked.circle, at, asked.weekly, False, asked.game, asked.zone)
        rows.append([button(label, plan)])
    how = tr("plan-understood", weekly=asked.weekly, zone=zone_label(tr, asked.zone))
    other = button(tr("evening-move"), Planning(asked.circle, game=asked.game, zone=asked.zone))
    return compose([[data.heading], [bold(tr(asked.doubt)), how]], [*rows, [data.back(), other]])


def _days(data: CircleScreenData, plan: Planning, zone: tzinfo) -> Screen:
    tr, now = data.tr, data.reader.now
    today = datetime.fromtimestamp(now, zone).date()
    latest = 24 * 60 - 30 if plan.minute is None else plan.minute
    first = today + timedelta(days=_moment(today.toordinal(), latest, zone).timestamp() <= now)
    weeks = pages_of([first + timedelta(days=n) for n in range(7 * _WEEKS)], 7)
    days, more = paged(tr, weeks, plan.page, lambda n: replace(plan, page=n))
    then = PlanStep.TIME if plan.minute is None else PlanStep.SURE
    keys = [
        button(
            tr("plan-today") if day == today else f"{_weekday(data, day)} {day:%d.%m}",
            replace(plan, step=then, day=day.toordinal(), page=0),
        )
        for day in days
    ]
    typed = tr("plan-or-type", command=data.reader.command("evening"))
    rows = [*split_evenly(keys, 4), [data.back(), *more]]
    return compose([[data.heading], [bold(tr("plan-which-day"))], [typed]], rows)


def _times(data: CircleScreenData, plan: Planning, zone: tzinfo) -> Screen:
    tr, day, reader = data.tr, plan.day, data.reader
    assert day is not None
    every = (hour * 60 + half for hour in _HOURS for half in (0, 30))
    to_come = [minute for minute in every if _moment(day, minute, zone).timestamp() > reader.now]
    size = _A_PAGE * (1 if reader.links.traits.max_buttons < 2 * _A_PAGE + 2 else 2)
    minutes, more = paged(tr, pages_of(to_come, size), plan.page, lambda n: replace(plan, page=n))
    keys = [
        button(f"{m // 60}:{m % 60:02d}", replace(plan, step=PlanStep.SURE, minute=m, page=0))
        for m in sorted(minutes)
    ]
    back = button(tr("back"), replace(plan, step=PlanStep.DAY, day=None, minute=None, page=0))
    asked = tr("plan-which-time", zone=zone_label(tr, str(zone)))
    told: list[Line] = [bold(whole_day(tr, date.fromordinal(day))), asked]
    return compose([[data.heading], told], [*pages_of(keys, 4), [back, *more]])


def _how_often(data: CircleScreenData, plan: Planning, moment: datetime) -> Screen:
    tr, old, at = data.tr, data.circle.evening, int(moment.timestamp())
    assert moment.tzinfo is not None and plan.zone is not None
    warning: list[Line] = []
    if old and not old.is_resting and int(old.at) != at:
        warning = [tr("plan-replaces"), *lines.evening_lines(data), *lines.answer_lines(data, 1)]
    weekly = PlanAt(plan.circle, at, True, bool(warning), plan.game, plan.zone)
    once = tr("plan-once", day=day_and_month(tr, moment))
    rows = [
        [(button if warning else primary)(tr.pick("every-weekday", moment.weekday()), weekly)],
        [button(once, replace(weekly, weekly=False))],
        [button(tr("back"), replace(plan, step=PlanStep.TIME)), _other_zone(data, plan)],
    ]
    when = bold(whole_time(data.reader, at, moment.tzinfo))
    game = tr(plan.game or data.circle.game.name)
    return compose([[data.heading], [when, game], warning, [tr("plan-how-often")]], rows)


def _zones(data: CircleScreenData, plan: Planning) -> Screen:
    tr = data.tr
    zones, more = paged(tr, pages_of(ZONES, _A_PAGE), plan.page, lambda n: replace(plan, page=n))
    keys = [
        button(zone_label(tr, zone), replace(plan, step=PlanStep.REZONE, page=0, zone=zone))
        for zone in zones
    ]
    back = button(tr("back"), replace(plan, step=PlanStep.SURE, page=0))
    asked = tr("plan-which-zone", command=data.reader.command("evening"))
    return compose([[asked]], [*split_evenly(keys, 2), [back, *more]])


def _other_zone(data: CircleScreenData, plan: Planning) -> Button:
    return button(data.tr("plan-other-zone"), replace(plan, step=PlanStep.ZONE, page=0))


def _moment(day: int, minute: int, zone: tzinfo) -> datetime:
    return datetime.combine(date.fromordinal(day), time(*divmod(minute, 60)), zone)


def _weekday(data: CircleScreenData, day: date) -> str:
    return data.tr.pick("weekdays", day.weekday()).capitalize()
