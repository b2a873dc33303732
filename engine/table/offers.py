"""What a person may do at a table beside moving, and why not the rest.

The actions refuse by this, and the chat and the page show their buttons by it.
"""

from enum import StrEnum

from engine.game import Refusal, Rule
from engine.table import lobby
from engine.table.model import Pace, Phase, Seat, Table
from engine.table.refusals import TableRule
from engine.table.step import Step


class Offer(StrEnum):
    JOIN = "join"
    DECLINE = "decline"
    ARRANGE = "arrange"
    START = "start"
    KEEP = "keep"
    NEXT = "next"
    HINT = "hint"
    AWAY = "away"
    BACK = "back"
    TEA = "tea"
    END_TEA = "end-tea"
    END = "end"
    LEAVE = "leave"
    GESTURE = "gesture"
    TALK = "talk"
    WORDS = "words"
    AGAIN = "again"
    REVIEW = "review"


_STALE = TableRule.STALE
_NO_SEAT: dict[Offer, Rule | None] = dict.fromkeys(Offer, TableRule.NOT_SEATED)


def offered(table: Table, person: int, now: float) -> list[Offer]:
    """Those that are allowed, less those that would do nothing for them."""
    rules, pointless = _why_not(table, person, now), dict[Offer, object]()
    if (seat := table.seat_of(person)) is None:
        pointless[Offer.DECLINE] = table.phase is not Phase.LOBBY
    else:
        pointless = {
            Offer.KEEP: table.closes_at is None,
            Offer.NEXT: table.seats[seat].ready,
            Offer.AWAY: table.pace is Pace.LIVE and table.alone,
            Offer.WORDS: table.alone,
        }
    return [offer for offer, rule in rules.items() if not (rule or pointless.get(offer))]


def check(table: Table, person: int | None, offer: Offer, now: float) -> Refusal | None:
    rule = _why_not(table, person, now)[offer]
    return Refusal(rule) if rule else None


def check_actor(step: Step, offer: Offer) -> Refusal | None:
    return check(step.table, step.actor, offer, step.now)


def _why_not(table: Table, person: int | None, now: float) -> dict[Offer, Rule | None]:
    if (number := table.seat_of(person)) is None:
        is_asked = person in table.invited and person not in table.declined
        return _NO_SEAT | {
            Offer.JOIN: _joining(table, person),
            Offer.DECLINE: None if is_asked else _STALE,
            Offer.KEEP: TableRule.JOIN_FIRST,
        }
    seat, phase, running, alone = table.seats[number], table.phase, table.running, table.alone
    in_lobby, may_speak = phase is Phase.LOBBY, running or phase is Phase.AFTERWORD
    speaking = _STALE if not may_speak else TableRule.NOBODY_TO_HEAR if alone else None
    arranging = lobby.check_arranger(table, person, now) if in_lobby else Refusal(_STALE)
    starting = lobby.check_starter(table, person, now) if in_lobby else arranging
    can_end = running and table.game.cut_short(table.options, table.deals) is not None
    has_ended = table.game.review and table.deal is not None and table.deals <= len(table.results)
    return {
        Offer.JOIN: TableRule.ALREADY_SEATED if in_lobby or running else TableRule.TABLE_CLOSED,
        Offer.DECLINE: _STALE,
        Offer.ARRANGE: arranging.rule if arranging else None,
        Offer.START: starting.rule if starting else None,
        Offer.KEEP: None if in_lobby else _STALE,
        Offer.NEXT: None if phase is Phase.INTERVAL else _STALE,
        Offer.HINT: None if alone and number in table.awaited else TableRule.NO_HINT,
        Offer.AWAY: None if running and not seat.away else _STALE,
        Offer.BACK: None if running and seat.away else _STALE,
        Offer.TEA: _calling_tea(table),
        Offer.END_TEA: _ending_tea(table, seat),
        Offer.END: None if can_end else _STALE,
        Offer.LEAVE: None if in_lobby or running else _STALE,
        Offer.GESTURE: speaking,
        Offer.TALK: speaking or (TableRule.PHRASES_ONLY if table.strangers else None),
        Offer.WORDS: None if phase is Phase.AFTERWORD else TableRule.TABLE_CLOSED,
        Offer.AGAIN: _STALE if table.finished_at is None else None,
        Offer.REVIEW: None if has_ended and table.own_moves(number) else _STALE,
    }


def _joining(table: Table, person: int | None) -> Rule | None:
    if table.phase is not Phase.LOBBY and not table.running:
        return TableRule.TABLE_CLOSED
    if person in table.removed:
        return TableRule.REMOVED
    if not table.running:
        return None
    if person in table.have_sat:
        return TableRule.SAT_BEFORE  # they have seen another hand of this game
    return TableRule.TABLE_FULL if table.free_seat is None else None


def _calling_tea(table: Table) -> Rule | None:
    """Once a deal, so that nobody can hold a table up for good."""
    if not table.running or table.tea:
        return _STALE
    if table.tea_in_deal == table.deals:
        return TableRule.HAD_TEA
    return None if table.pace is Pace.LIVE and table.timed else _STALE


def _ending_tea(table: Table, seat: Seat) -> Rule | None:
    """Only by whoever called it: they were promised the time."""
    if table.tea is None:
        return _STALE
    return None if table.tea.by == seat.person else TableRule.NOT_YOUR_TEA
