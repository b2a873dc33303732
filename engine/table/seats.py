"""Coming and going: joining, stepping away, leaving, and agreeing to stop."""

from itertools import count

from engine.game import Refusal
from engine.table import lobby, offers
from engine.table.model import Cover, Phase, Seat, Table
from engine.table.offers import Offer
from engine.table.refusals import TableRule
from engine.table.step import Step


def join(step: Step) -> Refusal | None:
    if refusal := offers.check_actor(step, Offer.JOIN):
        return refusal
    table = step.table
    assert step.actor is not None
    if (number := table.free_seat) is None:
        lobby.sit_down(step)
    else:
        table.reseat(number, table.seat_for(step.actor))
    return None


def decline(step: Step) -> Refusal | None:
    if not (refusal := offers.check_actor(step, Offer.DECLINE)):
        assert step.actor is not None
        step.table.declined.append(step.actor)
    return refusal


def admit_nobody(step: Step) -> None:
    """Until the next deal."""
    step.table.admits_nobody = True


def see(step: Step) -> Refusal | None:
    """For someone who must come and look, since nothing puts the table before them."""
    if step.seat is None:
        return Refusal(TableRule.NOT_SEATED)
    step.table.seats[step.seat].has_seen_table = True
    return None


def leave(step: Step) -> Refusal | None:
    if refusal := offers.check_actor(step, Offer.LEAVE):
        return refusal
    assert step.actor is not None and step.seat is not None
    if step.table.phase is Phase.LOBBY:
        lobby.stand_up(step, step.seat)
    else:
        step.table.leavers.append(step.actor)
        _hand_over(step.table, step.seat)
    return None


def leave_lobby(step: Step) -> Refusal | None:
    """The lobby's Leave asks no confirmation, so it must not reach a game that has begun."""
    return leave(step) if step.table.phase is Phase.LOBBY else Refusal(TableRule.STALE)


def replace(step: Step, person: int) -> Refusal | None:
    """Seat a club player instead of someone who has never seen the table."""
    table = step.table
    if step.seat is None:
        return Refusal(TableRule.NOT_SEATED)
    number = table.seat_of(person)
    if not table.running or number is None or table.seats[number].has_seen_table:
        return Refusal(TableRule.STALE)
    # They saw no cards, so they may still come in as a latecomer.
    table.have_sat.remove(person)
    _hand_over(table, number)
    return None


def set_away(step: Step, away: bool) -> Refusal | None:
    if not (refusal := offers.check_actor(step, Offer.AWAY if away else Offer.BACK)):
        seat = step.own_seat
        seat.away, seat.missed = away, 0
        seat.cover = Cover.THEMSELVES if seat.back_on else Cover.NONE
        step.table.new_turn(seat)
    return refusal


def vote_to_end(step: Step, wanted: bool) -> Refusal | None:
    if not (refusal := offers.check_actor(step, Offer.END)):
        step.own_seat.wants_end = wanted
    return refusal


def _hand_over(table: Table, number: int) -> None:
    # Nor the name of one who was here before, or earlier tricks would seem to be the newcomer's.
    holders = [*(seat.holder for seat in table.seats), *(h.former for h in table.handovers)]
    in_use = {holder.club_name for holder in holders if holder.person is None}
    table.reseat(number, Seat(club_name=next(name for name in count() if name not in in_use)))
    if not table.people:
        table.phase = Phase.CLOSED
