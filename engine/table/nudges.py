"""By days a friend may nudge whoever the table waits for, once in each of their turns.

All of it goes by `awaited`, never by `needed`: a forced move must take a nudge as any turn does.
"""

from enum import Enum, auto

from engine.game import Refusal, Rule
from engine.table.model import Nudge, Pace, Phase, Table
from engine.table.news import Nudged
from engine.table.refusals import TableRule
from engine.table.step import Step


class NudgeRule(Rule):
    NOT_HERE = "no-nudges"
    NOT_WAITING = "nudge-when-waiting"
    MOVED_ON = "nudge-moved-on"
    CLUB_PLAYER = "nudge-club-player"
    ON_HOLIDAY = "nudge-on-holiday"
    ALREADY = "already-nudged"


class Passage(Enum):
    """How a nudge gets to its person, as far as the table may know."""

    SENT = auto()
    HELD = auto()  # until their quiet hours end
    BY_HAND = auto()  # the club cannot call them


def passage(nudge: Nudge, can_be_called: bool, now: float) -> Passage:
    if not can_be_called:
        return Passage.BY_HAND
    return Passage.HELD if now < nudge.rings_at else Passage.SENT


def to_nudge(table: Table) -> list[int]:
    """The seats that a nudge would reach now. One press is for them all."""
    if not _has_nudges(table):
        return []
    return [n for n in table.awaited if not (table.seats[n].turn.nudge or table.seats[n].back_on)]


def is_waiting(table: Table, seat: int) -> bool:
    """Whether this seat waits for friends. Unlike whom it waits for, that lasts until its turn."""
    is_dealt = _has_nudges(table) and table.phase is Phase.PLAYING
    return is_dealt and table.seats[seat].present and seat not in table.to_move


def why_not(table: Table, seat: int) -> Rule | None:
    if not _has_nudges(table):
        return NudgeRule.NOT_HERE
    if not is_waiting(table, seat):
        return NudgeRule.NOT_WAITING
    if to_nudge(table):
        return None
    if not table.awaited:
        return NudgeRule.CLUB_PLAYER
    return NudgeRule.ALREADY if table.nudges else NudgeRule.ON_HOLIDAY


def nudge(step: Step, moment: int | None) -> Refusal | None:
    """`moment` is the table's count of decisions when the nudger saw whom it waited for."""
    table = step.table
    if step.actor is None or step.seat is None:
        return Refusal(TableRule.NOT_SEATED)
    if moment not in (None, table.decisions):
        return Refusal(NudgeRule.MOVED_ON)
    if rule := why_not(table, step.seat):
        return Refusal(rule)
    for seat in (table.seats[number] for number in to_nudge(table)):
        assert seat.person is not None
        morning = step.context.sitters[seat.person].night_until(step.now)
        seat.turn.nudge = Nudge(step.actor, morning or step.now)
        step.news.append(Nudged(seat.person, seat.turn.number))
    return None


def _has_nudges(table: Table) -> bool:
    return table.pace is Pace.DAYS and not (table.strangers or table.alone)
