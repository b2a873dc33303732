from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.company.names import MAX_NAME_CHARS, distinct_labels, short_name
from engine.company.words import Thanks, Word, thanks_earned
from engine.quiet import QuietHours
from engine.times import DAY


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("zone", "moment", "begins", "ends"),
    [
        ("Europe/Moscow", "2027-01-10T20:00Z", "2027-01-10T20:00Z", "2027-01-11T05:00Z"),
        ("Europe/Moscow", "2027-01-11T04:59Z", "2027-01-10T20:00Z", "2027-01-11T05:00Z"),
        ("Asia/Vladivostok", "2027-01-10T14:00Z", "2027-01-10T13:00Z", "2027-01-10T22:00Z"),
        ("Asia/Kathmandu", "2027-01-10T20:00Z", "2027-01-10T17:15Z", "2027-01-11T02:15Z"),
        # Eight hours when the clocks go forward, and ten when they go back.
        ("Europe/Berlin", "2027-03-28T03:00Z", "2027-03-27T22:00Z", "2027-03-28T06:00Z"),
        ("Europe/Berlin", "2027-10-31T06:30Z", "2027-10-30T21:00Z", "2027-10-31T07:00Z"),
    ],
)
def test_the_night_follows_the_persons_wall_clock(zone, moment, begins, ends):
    assert QuietHours(23, 8, ZoneInfo(zone)).around(at(moment)) == (at(begins), at(ends))


@pytest.mark.parametrize("moment", ["2027-01-10T08:00+03", "2027-01-10T22:59+03"])
def test_the_day_is_not_quiet(moment):
    assert QuietHours(23, 8, ZoneInfo("Europe/Moscow")).around(at(moment)) is None


def test_a_reminder_due_at_night_comes_before_it_unless_the_turn_came_later():
    quiet, due = QuietHours(23, 8, ZoneInfo("Europe/Moscow")), at("2027-01-11T05:00+03")
    assert quiet.reminder_time(due, at("2027-01-10T11:00+03")) == at("2027-01-10T22:45+03")
    assert quiet.reminder_time(due, at("2027-01-10T23:30+03")) == due


def test_a_word_to_everyone_gives_each_partner_a_point_but_not_the_speaker():
    earned = thanks_earned(Word(1, None, "thanks"), [1, 2, 3], 7, 0, [])
    assert [thanks.receiver for thanks in earned] == [2, 3]


@pytest.mark.parametrize(
    ("earlier", "earns"),
    [
        (Thanks(1, 2, table=7, at=0), False),
        (Thanks(1, 2, table=6, at=DAY + 1), False),
        (Thanks(1, 2, table=6, at=DAY), True),
        (Thanks(3, 2, table=7, at=2 * DAY), True),
    ],
)
def test_one_giver_gives_one_point_a_game_and_one_a_day(earlier, earns):
    assert bool(thanks_earned(Word(1, 2, "thanks"), [1, 2, 3], 7, 2 * DAY, [earlier])) == earns


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b\u2060", "\u3164", "\u2800", "\u0301\u0301", "\ufe0f", "🤖"]
)
def test_an_invisible_name_is_no_name(name):
    assert short_name(name) == ""


def test_names_become_short_single_lines_that_pass_for_nothing_else():
    assert short_name("\u202eAnna\n Maria") == "Anna Maria"
    assert short_name("🤖 Tisha Q♠") == "Tisha Q"
    assert len(short_name("Maximilian" * 9)) == MAX_NAME_CHARS
    assert len(short_name("x" + "\u0301" * 50)) == 3


def test_equal_names_are_numbered_and_right_to_left_ones_fenced_in():
    labels = distinct_labels(["Anna", "anna", "Anna (2)", "שרה"])
    assert labels == ["Anna", "anna (2)", "Anna (2) (2)", "\u2068שרה\u2069"]
