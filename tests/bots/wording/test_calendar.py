"""The calendar file, read back by dateutil from its own text alone."""

from datetime import UTC, datetime
from io import StringIO

import pytest
from dateutil import rrule, tz
from icalendar import Calendar

from bots.host.time_zones import zone_named
from bots.wording.circle.calendar import calendar_file
from bots.wording.circle.data import CircleData
from bots.wording.reader import Member, Reader
from bots.wording.translator import translator_for
from engine.circle.model import Answer, Circle, Coming, Evening, Membership
from engine.circle.view import view_circle
from engine.games import GAMES
from engine.table.step import Timing

FRIDAY = datetime(2027, 3, 19, 19)


def file_of(zone="Europe/Berlin", name="Пятница", weekly=True, version=1, early=99, **changes):
    at = FRIDAY.replace(tzinfo=zone_named(zone)).timestamp()
    evening = Evening(FRIDAY, zone, at, weekly, {1: Answer(Coming.YES, 0)}, **changes)
    circle = Circle(7, "C2SECRETCODE", "hearts", name, members=[Membership(1)], version=version)
    circle.evening = evening
    page = "https://cards.example/"
    reader = Reader(tr=translator_for("ru"), zone=UTC, now=at - early, timing=Timing(), page=page)
    view = view_circle(circle, 1, [], GAMES)
    return calendar_file(CircleData(reader, view, {1: Member("Anna")}, [], []))


def event_of(file):
    (event,) = Calendar.from_ical(file).events
    return event


@pytest.mark.parametrize(
    "zone", ["Europe/Berlin", "Australia/Sydney", "Europe/Moscow", "UTC+5:30", "UTC-9:00", "UTC"]
)
def test_a_weekly_evening_keeps_its_hour_for_years(zone):
    file = file_of(zone)
    event, own = event_of(file), UTC
    if name := event["dtstart"].params.get("TZID"):
        own = tz.tzical(StringIO(file.decode())).get(name)
    rule = event["rrule"].to_ical().decode()
    evenings = rrule.rrulestr(rule, dtstart=event.start.replace(tzinfo=own))[:160]
    on_the_wall = [at.astimezone(zone_named(zone)).replace(tzinfo=None) for at in evenings]
    assert on_the_wall == list(rrule.rrule(rrule.WEEKLY, FRIDAY, count=160))


def test_a_single_evening_does_not_repeat_and_a_resting_one_has_no_file():
    assert "rrule" not in event_of(file_of(weekly=False))
    assert file_of(is_resting=True) is None


def test_it_names_the_circle_but_no_member_and_no_invite():
    file = file_of(name=(name := "Да, да; END:VEVENT \\ и ещё 🎉 много-много"))
    assert event_of(file)["summary"] == f"{name} · Червы"
    assert b"Anna" not in file and b"SECRET" not in file
    assert max(map(len, file.split(b"\r\n"))) <= 75


def test_a_later_file_replaces_an_earlier():
    after_a_restore = 2 * 10**12
    old = event_of(file_of())
    new = event_of(file_of("Europe/Paris", "Другое", version=after_a_restore, early=98))
    assert old["uid"] == new["uid"] and old["sequence"] < new["sequence"]
