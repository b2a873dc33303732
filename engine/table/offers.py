"""What a person may do at a table beside moving, and why not the rest.

The actions refuse by this, and the chat and the page show their buttons by it.
"""

from enum import StrEnum

from engine.game import Refusal, Rule
from engine.table import lobby, nudges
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
    NUDGE = "nudge"
    END = "end"
    STAND_IN = "stand-in"  # for those on holiday
    LEAVE = "leave"
    GESTURE = "gesture"
    TALK = "talk"
    WORDS = "words"
    AGAIN = "again"
    REVIEW = "review"
    WATCH = "watch"
    STOP_WATCHING = "stop-watching"
    BE_NEXT = "be-next"
    SEND_AWAY = "send-away"
    CALL = "call"  # the others of its circle
    KEEP_COMPANY = "keep-company"


MOST_WATCHERS = 12


_STALE = TableRule.STALE
# Its one person makes every move of it, unaided.
_AT_A_SET_DEAL: dict[Offer, Rule | None] = {
    Offer.HINT: TableRule.HINTS_ARE_OFF,
    Offer.AWAY: _STALE,
    Offer.END: _STALE,
}
_NO_SEAT: dict[Offer, Rule | None] = dict.fromkeys(Offer, TableRule.NOT_SEATED)


def offered(table: Table, person: int, now: float) -> list[Offer]:
    """Those that are allowed, less those that would do nothing for them."""
    rules, pointless = _why_not(table, person, now), dict[Offer, object]()
    if (seat := table.seat_of(person)) is None:
        pointless[Offer.DECLINE] = table.phase is not Phase.LOBBY
        # A gathering deals in whoever is here, so its only line is for a seat that is free now.
        has_no_line = table.gathering and not (table.running and table.free_seat is not None)
        pointless[Offer.BE_NEXT] = has_no_line and person in table.next_in_line
    else:
        pointless = {
            Offer.KEEP: table.closes_at is None,
            Offer.NEXT: table.seats[seat].ready,
            Offer.AWAY: table.pace is Pace.LIVE and table.alone,
            Offer.WORDS: table.alone,
            Offer.HINT: table.seats[seat].turn.hint,
        }
    return [offer for offer, rule in rules.items() if not (rule or pointless.get(offer))]


def check(table: Table, person: int | None, offer: Offer, now: float) -> Refusal | None:
    rule = _why_not(table, person, now)[offer]
    return Refusal(rule) if rule else None


def check_actor(step: Step, offer: Offer) -> Refusal | None:
    return check(step.table, step.actor, offer, step.now)


def _why_not(table: Table, person: int | None, now: float) -> dict[Offer, Rule | None]:
    if (number := table.seat_of(person)) is None:
        return _with_no_seat(table, person)
    seat, phase, running, alone = table.seats[number], table.phase, table.running, table.alone
    in_lobby = phase is Phase.LOBBY
    arranging = lobby.check_arranger(table, person, now) if in_lobby else Refusal(_STALE)
    starting = lobby.check_starter(table, person, now) if in_lobby else arranging
    can_end = running and table.game.cut_short(table.options, table.deals) is not None
    has_ended = table.game.review and table.deal is not None and table.deals <= len(table.results)
    may_review = has_ended and not table.lesson and table.own_moves(number)
    has_room = in_lobby or table.free_seat is not None
    is_loose_company = not (table.circle or table.strangers or alone)
    may_play_on = seat.present and table.waits_for_anothers_holiday(seat)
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
        Offer.NUDGE: nudges.why_not(table, number),
        Offer.END: None if can_end else _STALE,
        Offer.STAND_IN: None if may_play_on else _STALE,
        Offer.LEAVE: None if in_lobby or running else _STALE,
        **_speaking(table),
        Offer.WORDS: None if phase is Phase.AFTERWORD else TableRule.TABLE_CLOSED,
        Offer.AGAIN: _STALE if table.finished_at is None else None,
        Offer.REVIEW: None if may_review else _STALE,
        Offer.WATCH: TableRule.ALREADY_SEATED,
        Offer.STOP_WATCHING: _STALE,
        Offer.BE_NEXT: TableRule.ALREADY_SEATED,
        Offer.SEND_AWAY: None if table.watchers and phase is not Phase.CLOSED else _STALE,
        Offer.CALL: None if table.circle and has_room and not table.gathering else _STALE,
        Offer.KEEP_COMPANY: None if is_loose_company and phase is Phase.AFTERWORD else _STALE,
        **(_AT_A_SET_DEAL if table.set_deal else {}),
    }


def _with_no_seat(table: Table, person: int | None) -> dict[Offer, Rule | None]:
    if table.set_deal:
        return dict.fromkeys(Offer, TableRule.TABLE_FOR_ONE)
    is_asked = person in table.invited and person not in table.declined
    rules = _NO_SEAT | {
        Offer.JOIN: _joining(table, person),
        Offer.DECLINE: None if is_asked else _STALE,
        Offer.KEEP: TableRule.JOIN_FIRST,
    }
    if table.watcher(person) is None or table.phase is Phase.CLOSED:
        return rules | {Offer.WATCH: _watching(table, person)}
    own: dict[Offer, Rule | None] = {Offer.STOP_WATCHING: None, Offer.BE_NEXT: None}
    return rules | own | _speaking(table) | {Offer.WATCH: TableRule.ALREADY_WATCHING}


def _speaking(table: Table) -> dict[Offer, Rule | None]:
    """Strangers have only gestures, and those are for a game."""
    is_unheard = len(table.company) == 1 and not table.gathering
    rule = TableRule.NOBODY_TO_HEAR if is_unheard else None
    rule = _STALE if table.phase is Phase.CLOSED else rule
    return {
        Offer.GESTURE: _STALE if table.phase is Phase.LOBBY else rule,
        Offer.TALK: rule or (TableRule.PHRASES_ONLY if table.strangers else None),
    }


def _watching(table: Table, person: int | None) -> Rule | None:
    if table.phase is Phase.CLOSED:
        return TableRule.TABLE_CLOSED
    if person in table.removed:
        return TableRule.REMOVED
    if table.strangers:
        return TableRule.NO_WATCHERS
    return TableRule.TOO_MANY_WATCHERS if len(table.watchers) >= MOST_WATCHERS else None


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
