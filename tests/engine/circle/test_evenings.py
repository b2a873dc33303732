"""A circle alone, with no database or messenger, as the weeks go by."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.circle import decide, evenings, gatherings, members
from engine.circle.model import Circle, Coming, Membership
from engine.circle.step import CircleContext
from engine.game import Refusal
from engine.quiet import QuietHours
from engine.table.outages import Outage
from tests.evening import DAY

BERLIN = ZoneInfo("Europe/Berlin")


def at(wall_time):
    return datetime.fromisoformat(f"2027-{wall_time}").replace(tzinfo=BERLIN).timestamp()


class Weeks:
    def __init__(self, people=4, now="03-15 12:00"):
        self.circle = Circle(1, "CODE", "hearts")
        self.circle.members = [Membership(person) for person in range(1, people + 1)]
        self.now, self.wake_at, self.told = at(now), None, []
        self.quiet, self.stoppages, self.to_groups = {}, [], 0

    def do(self, actor, action, *details):
        context = CircleContext(
            self.now, (), self.quiet, self.stoppages, ZoneInfo, lambda _: 0, lambda _: False
        )
        step = decide.decide(self.circle, context, actor, action, *details)
        if isinstance(step, Refusal):
            return step.rule
        self.circle, self.wake_at = step.circle, step.wake_at
        time = f"{datetime.fromtimestamp(self.now, BERLIN):%m-%d %H:%M}"
        self.told += [(time, each.occasion, [*each.people]) for each in step.tidings]
        self.to_groups += sum(each.to_groups for each in step.tidings)
        return None

    def plan(self, wall_time, weekly=True, by=1):
        return self.do(by, evenings.plan, at(wall_time), "Europe/Berlin", weekly)

    def answer(self, person, coming):
        return self.do(person, evenings.answer, Coming(coming), None)

    def until(self, wall_time):
        """Each alarm rings on time."""
        while self.wake_at and self.wake_at <= at(wall_time):
            assert self.wake_at >= self.now
            self.now = self.wake_at
            self.do(None, decide.tick)
        self.now = at(wall_time)

    def times(self, occasion):
        return [time for time, what, _ in self.told if what == occasion]


def test_a_week_has_a_question_one_reminder_for_those_who_may_come_and_a_gathering():
    weeks = Weeks()
    weeks.plan("03-19 19:00")
    weeks.until("03-18 09:00")
    for person, coming in ((2, "no"), (2, "maybe"), (3, "yes"), (3, "no")):
        weeks.answer(person, coming)
    weeks.until("03-19 18:40")
    weeks.answer(2, "yes")
    weeks.until("03-19 19:01")
    assert weeks.told == [
        ("03-15 12:00", "planned", [2, 3, 4]),
        ("03-17 19:00", "asked", [2, 3, 4]),
        ("03-19 18:30", "reminded", [1, 2]),
        ("03-19 19:00", "gathering", [1, 2, 4]),
    ]
    assert weeks.circle.evening.answers == {} and weeks.circle.gathering.here == []


def test_its_wall_clock_time_holds_over_daylight_saving_even_in_the_hour_that_is_skipped():
    evening, night = Weeks(), Weeks()
    evening.plan("03-19 19:00")
    night.plan("03-21 02:30")
    for weeks in (evening, night):
        weeks.until("04-05 00:00")
    assert evening.times("gathering") == ["03-19 19:00", "03-26 19:00", "04-02 19:00"]
    assert night.times("gathering") == ["03-21 02:30", "03-28 03:30", "04-04 02:30"]


def test_a_reminder_due_in_someones_night_comes_before_it():
    weeks = Weeks()
    weeks.quiet[2] = QuietHours(23, 8, ZoneInfo("Asia/Omsk"))
    weeks.plan("03-19 19:00")
    weeks.answer(2, "yes")
    weeks.until("03-19 18:59")
    assert weeks.told[-2:] == [("03-19 17:45", "reminded", [2]), ("03-19 18:30", "reminded", [1])]


def test_it_rests_after_three_empty_evenings_running_and_anyone_wakes_it():
    weeks = Weeks()
    weeks.plan("03-19 19:00")
    weeks.until("04-02 19:30")
    weeks.do(2, gatherings.set_here, True)
    weeks.until("06-01 12:00")
    assert weeks.times("resting") == ["04-23 21:00"] and weeks.wake_at is None
    assert weeks.answer(1, "yes") == "no-evening"
    weeks.do(3, evenings.wake)
    assert weeks.circle.evening.at == at("06-04 19:00")
    assert weeks.circle.evening.may_come == [3]


@pytest.mark.parametrize(("was_down", "rests"), [(True, False), (False, True)])
def test_evenings_long_past_open_nothing_and_count_as_empty_unless_the_club_was_down(
    was_down, rests
):
    weeks = Weeks()
    weeks.plan("03-19 19:00")
    weeks.stoppages = [Outage(weeks.now, at("04-05 12:00"))] if was_down else []
    weeks.now = at("04-05 12:00")
    weeks.do(None, decide.tick)
    assert weeks.circle.gathering is None and weeks.circle.evening.is_resting is rests
    assert weeks.circle.evening.at == at("04-09 19:00")


def test_nobody_is_called_more_than_twice_a_day_nor_at_all_once_they_mute_it():
    weeks = Weeks(people=3)
    weeks.do(3, members.set_muted, True)
    for hour in range(10, 20):
        weeks.plan(f"04-02 {hour}:00")
    assert [people for *_, people in weeks.told] == [[2], [2], [], [], [], []]  # groups take six
    weeks.now += DAY
    weeks.plan("04-02 20:00")
    assert weeks.told[-1][2] == [2]


def test_planning_the_same_again_keeps_the_answers_and_a_bad_time_changes_nothing():
    weeks = Weeks()
    weeks.plan("03-19 19:00", weekly=False)
    weeks.answer(2, "yes")
    weeks.plan("03-19 19:00", by=3)
    assert weeks.plan("03-15 11:59") == "in-the-past"
    assert weeks.do(1, evenings.plan, weeks.now + 400 * DAY, "UTC", False) == "too-far-ahead"
    assert weeks.plan("03-20 19:00", by=9) == "not-a-member"
    assert weeks.circle.evening.may_come == [1, 2] and weeks.circle.evening.weekly
    assert len(weeks.told) == 1


def test_a_skipped_week_is_told_to_those_who_were_coming_and_its_buttons_are_spent():
    weeks = Weeks()
    weeks.plan("03-19 19:00")
    weeks.answer(2, "maybe")
    first = int(at("03-19 19:00"))
    weeks.do(1, evenings.cancel, first, True)
    assert weeks.told[-1][1:] == ("cancelled", [2])
    assert weeks.do(1, evenings.cancel, first, True) == "evening-changed"
    assert weeks.do(3, evenings.answer, Coming.YES, first) == "evening-changed"
    weeks.until("03-27 00:00")
    assert weeks.times("gathering") == ["03-26 19:00"]


def test_a_gathering_that_is_open_becomes_the_evenings_and_ends_after_two_idle_hours():
    weeks = Weeks(now="03-19 18:00")
    weeks.plan("03-19 19:00", weekly=False)
    weeks.do(2, gatherings.gather)
    weeks.do(2, gatherings.set_here, True)
    weeks.until("03-19 20:59")
    assert weeks.circle.gathering.here == [2] and weeks.circle.evening is None
    weeks.until("03-19 21:00")
    assert weeks.circle.gathering is None and weeks.wake_at is None


def test_a_gathering_opened_a_little_early_calls_the_same_people_and_only_once():
    weeks = Weeks()
    weeks.plan("03-19 19:00")
    weeks.answer(3, "no")
    weeks.until("03-19 18:50")
    weeks.do(1, gatherings.gather)
    weeks.until("03-19 19:30")
    assert weeks.told[-2:] == [
        ("03-19 18:30", "reminded", [1]),
        ("03-19 18:50", "gathering", [2, 4]),
    ]


def test_planning_and_cancelling_again_and_again_does_not_flood_its_groups():
    weeks = Weeks(people=1)
    for _ in range(10):
        weeks.plan("03-19 19:00")
        weeks.do(1, evenings.cancel, None, False)
    assert weeks.to_groups == 6


def test_whoever_was_coming_hears_of_a_move_however_often_they_have_been_called():
    weeks = Weeks()
    for hour in (19, 20):
        weeks.plan(f"03-16 {hour}:00")
    weeks.answer(2, "yes")
    weeks.told.clear()
    weeks.plan("03-16 21:00")
    assert [told[1:] for told in weeks.told if told[2]] == [("cancelled", [2])]


def test_one_of_the_days_two_calls_is_kept_for_the_reminder():
    weeks = Weeks(people=3)
    weeks.plan("03-15 19:00")
    weeks.answer(2, "yes")
    weeks.do(1, gatherings.gather)
    weeks.until("03-15 20:00")
    calls = [[what for _, what, people in weeks.told if person in people] for person in (2, 3)]
    assert calls == [["planned", "reminded"], ["planned", "gathering"]]
