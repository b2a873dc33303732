"""Someone at the table is on holiday, and the others may let a club player stand in."""

from engine.game import Refusal
from engine.table import clocks, offers
from engine.table.model import Cover, Pace, Seat, Table
from engine.table.news import WentOnHoliday
from engine.table.offers import Offer
from engine.table.step import Step


def follow(step: Step) -> None:
    """After every action: holidays begin and end, and stand-ins sit down and get up."""
    table = step.table
    for seat in table.seats:
        holiday = step.holiday_of(seat)
        if (back_on := holiday.back_on if holiday else None) != seat.back_on:
            seat.back_on = back_on
            (_go if back_on else _come_back)(step, seat)
    for seat in [seat for seat in table.on_holiday if _is_played_for(table, seat)]:
        seat.away, seat.missed, seat.cover = True, 0, Cover.CLUB_PLAYER
        table.new_turn(seat)
    for seat in table.seats:
        if seat.wants_stand_in and not table.waits_for_anothers_holiday(seat):
            seat.wants_stand_in = False


def vote_for_stand_in(step: Step, wanted: bool) -> Refusal | None:
    if not (refusal := offers.check_actor(step, Offer.STAND_IN)):
        step.own_seat.wants_stand_in = wanted
    return refusal


def _go(step: Step, seat: Seat) -> None:
    assert seat.person is not None
    if step.table.running and step.table.pace is Pace.DAYS:
        step.news.append(WentOnHoliday(seat.person))
    for other in step.table.seats:
        other.wants_stand_in = False  # nobody has yet agreed to this


def _come_back(step: Step, seat: Seat) -> None:
    assert seat.person is not None
    if seat.cover is Cover.CLUB_PLAYER:
        seat.away = False
        step.table.new_turn(seat)
    elif seat.turn.asked_at is not None and step.table.pace is Pace.DAYS:
        clocks.ask_again(step, seat.person)
    seat.cover, step.table.touched_at = Cover.NONE, step.now


def _is_played_for(table: Table, seat: Seat) -> bool:
    """Most of the others decide. Those who are away or on holiday cannot block it."""
    if table.strangers and not table.alone and seat.cover is Cover.NONE:
        return True
    votes = [
        other.wants_stand_in
        for other in table.seats
        if other is not seat and (other.wants_stand_in or (other.present and not other.back_on))
    ]
    return 2 * sum(votes) > len(votes)
