"""Who may nudge whom, and that a nudge changes nothing else. Person n sits in seat n - 1."""

from copy import deepcopy
from datetime import UTC, date

import pytest

from engine.game import Level, Refusal
from engine.holidays import Holiday
from engine.quiet import QuietHours
from engine.table import automatic, nudges, seats, watching
from engine.table.decide import look_again, replace_person, resume_from_backup
from engine.table.model import Pace
from engine.table.news import Nudged
from engine.table.nudges import NudgeRule, Passage
from engine.table.offers import Offer, offered
from engine.table.refusals import TableRule
from engine.table.step import Sitter
from engine.table.view import view_table
from engine.times import DAY, HOUR
from tests.engine.table.test_table import Sitting
from tests.engine.table.test_timing import play_until_a_move_waits


def nudge(sitting, person, moment=None):
    """The rule that refuses it, which must be the one that withholds the offer."""
    was_offered = Offer.NUDGE in offered(sitting.table, person, sitting.now)
    refusal = sitting.do(person, nudges.nudge, moment)
    assert was_offered == (refusal is None) or refusal == Refusal(NudgeRule.MOVED_ON)
    return refusal and refusal.rule


@pytest.fixture
def passing():
    """Only the first has passed."""
    (sitting := Sitting(pace=Pace.DAYS)).move(0)
    return sitting


def test_one_nudge_is_for_all_who_are_waited_for_and_each_has_one_a_turn(passing):
    assert nudge(passing, 1) is None
    assert [news.person for news in passing.told(Nudged)] == [2, 3, 4]
    passing.move(1)
    assert [nudge(passing, 1), nudge(passing, 2)] == [NudgeRule.ALREADY] * 2
    assert list(view_table(passing.table, None).nudges) == [2, 3]
    passing.move(2)
    passing.move(3)
    (seat,) = passing.table.awaited
    assert passing.table.nudges == {} and nudge(passing, (seat + 1) % 4 + 1) is None


def test_a_nudge_moves_no_deadline_reminder_or_decision(passing):
    before, wake_at = deepcopy(passing.table), passing.wake_at
    passing.now += HOUR
    nudge(passing, 1)
    for seat in passing.table.seats:
        seat.turn.nudge = None
    assert (passing.table.seats, passing.wake_at) == (before.seats, wake_at)


def test_only_a_friend_who_waits_in_a_game_by_days_may_nudge(passing):
    passing.do(5, watching.watch)
    assert passing.table.watcher(5)
    assert [nudge(passing, 5), nudge(passing, 6)] == [TableRule.NOT_SEATED] * 2
    assert nudge(passing, 2) is NudgeRule.NOT_WAITING
    passing.table.strangers = True
    (live := Sitting()).move(0)
    alone = Sitting(people=1, pace=Pace.DAYS)
    assert {nudge(each, 1) for each in (passing, live, alone)} == {NudgeRule.NOT_HERE}


@pytest.mark.parametrize(
    "since", [lambda s: s.move(1), lambda s: s.do(None, resume_from_backup, 9)]
)
def test_a_nudge_meant_for_an_earlier_moment_reaches_nobody(passing, since):
    moment = passing.table.decisions
    since(passing)
    assert nudge(passing, 1, moment) is NudgeRule.MOVED_ON and passing.told(Nudged) == []


def test_someone_away_neither_nudges_nor_is_nudged():
    sitting = Sitting(people=3, pace=Pace.DAYS, level=Level.REGULAR)
    sitting.move(0)
    sitting.move(1)
    sitting.do(3, seats.set_away, True)
    assert automatic.thinking(sitting.table)
    assert [nudge(sitting, 1), nudge(sitting, 3)] == [NudgeRule.CLUB_PLAYER, NudgeRule.NOT_WAITING]


def test_someone_on_holiday_is_left_out_and_the_refusal_says_so(passing):
    passing.sitters[2] = Sitter(holiday=Holiday(0, 7 * DAY, 7, date(1970, 1, 8), 0))
    passing.do(None, look_again)
    nudge(passing, 1)
    assert [news.person for news in passing.told(Nudged)] == [3, 4]
    passing.move(2)
    passing.move(3)
    assert nudge(passing, 1) is NudgeRule.ON_HOLIDAY


def test_the_view_says_how_it_will_reach_each_and_a_night_ends(passing):
    passing.sitters |= {2: Sitter(quiet=QuietHours(23, 8, UTC)), 3: Sitter(can_be_called=False)}
    passing.do(None, look_again)
    nudge(passing, 1)
    passages = view_table(passing.table, 1).passages
    assert passages(8 * HOUR - 1) == {Passage.HELD: [1], Passage.BY_HAND: [2], Passage.SENT: [3]}
    assert passages(8 * HOUR) == {Passage.SENT: [1, 3], Passage.BY_HAND: [2]}


def test_a_nudger_who_turns_out_to_be_someone_else_is_still_named(passing):
    nudge(passing, 1)
    passing.do(None, replace_person, 1, 7)
    assert {each.by for each in passing.table.nudges.values()} == {7}


@pytest.mark.parametrize("game", ["hearts", "vandtia"])
def test_a_move_that_is_about_to_land_takes_a_nudge_as_any_turn_does(game):
    forced = Sitting(game, pace=Pace.DAYS)
    seat = play_until_a_move_waits(forced)
    lands_at, friend = forced.table.seats[seat].turn.lands_at, (seat + 1) % 4 + 1
    free = Sitting(game, pace=Pace.DAYS)
    free.table, free.sitters[seat + 1] = forced.table.copy(), Sitter(forced_moves=False)
    for each in (forced, free):
        each.do(None, look_again)
    assert (forced.table.needed, free.table.needed) == ([], [seat])
    for answer in (None, NudgeRule.ALREADY):
        assert nudge(forced, friend) is nudge(free, friend) is answer
        for reader in {None, 1, 2, 3, 4} - {seat + 1}:
            assert view_table(forced.table, reader) == view_table(free.table, reader)
    assert forced.table.seats[seat].turn.lands_at == lands_at
