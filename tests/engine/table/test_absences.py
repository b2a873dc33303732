"""A turn lasts exactly its time, whatever holidays and outages fall within it."""

from datetime import date
from random import Random

import pytest

from engine.holidays import Holiday
from engine.table import absences, clocks, seats
from engine.table.decide import look_again
from engine.table.model import Pace
from engine.table.news import Asked, Reminded, TimedOut
from engine.table.outages import Outage
from engine.times import DAY, HOUR
from tests.engine.table.test_table import Sitting


def set_holiday(sitting, person, is_on):
    holiday = Holiday(sitting.now, sitting.now + 21 * DAY, 21, date(1970, 1, 22), sitting.now)
    sitting.sitters[person] = sitting.sitters[person]._replace(holiday=holiday if is_on else None)
    sitting.do(None, look_again)


@pytest.mark.parametrize("seed", range(25))
def test_each_has_24_hours_that_were_neither_a_holiday_nor_an_outage(seed):
    sitting, chance = Sitting(pace=Pace.DAYS), Random(seed)
    free_hours = dict.fromkeys(range(1, 5), 0)
    while len(free_hours) > 1:  # the last pass would bring new turns
        for person in free_hours:
            if chance.random() < 0.15:
                set_holiday(sitting, person, not sitting.sitters[person].holiday)
        for person in free_hours:
            sitter = sitting.sitters[person]
            if chance.random() < 0.2:
                lost = [*sitter.outages, Outage(sitting.now, sitting.now + HOUR)]
                sitting.sitters[person] = sitter._replace(outages=lost)
            elif not sitter.holiday:
                free_hours[person] += 1
        sitting.now += HOUR
        sitting.news.clear()
        if sitting.wake_at <= sitting.now:
            sitting.do(None, clocks.tick)
        late = [news.person for news in sitting.told(TimedOut)]
        assert late == [person for person, hours in free_hours.items() if hours == 24]
        assert not any(sitting.sitters[news.person].holiday for news in sitting.told(Reminded))
        free_hours = {person: hours for person, hours in free_hours.items() if person not in late}


def test_a_vote_is_for_those_who_were_away_when_it_was_cast():
    sitting = Sitting(pace=Pace.DAYS, people=3)
    set_holiday(sitting, 1, True)
    assert sitting.do(1, absences.vote_for_stand_in, True).rule == "stale"
    sitting.do(2, absences.vote_for_stand_in, True)
    set_holiday(sitting, 3, True)
    assert sitting.table.awaited == [0, 1, 2]
    sitting.do(2, absences.vote_for_stand_in, True)
    assert sitting.table.awaited == [1]
    assert not sitting.table.seats[1].wants_stand_in


def test_whoever_had_stepped_away_before_a_holiday_is_still_away_after_it():
    sitting = Sitting(pace=Pace.DAYS)
    sitting.do(1, seats.set_away, True)
    for is_on in (True, False):
        set_holiday(sitting, 1, is_on)
    assert sitting.table.seats[0].away


def test_a_live_turn_takes_no_notice_of_a_holiday():
    sitting = Sitting()
    deadline, asked = sitting.table.seats[0].turn.deadline, sitting.told(Asked)
    for is_on in (True, False):
        set_holiday(sitting, 1, is_on)
        assert sitting.table.seats[0].turn.deadline == deadline
    assert sitting.told(Asked) == asked
