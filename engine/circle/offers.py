"""What a member may do in a circle, and why not the rest.

The actions refuse by this, and the chat and the page show their buttons by it.
"""

from collections.abc import Sequence
from enum import StrEnum

from engine.circle.model import Circle, Gathering
from engine.circle.refusals import CircleRule
from engine.circle.step import CircleStep
from engine.game import Refusal, Rule
from engine.table.model import Table
from engine.table.refusals import TableRule


class CircleOffer(StrEnum):
    TAKE_PART = "take-part"  # open a table, plan an evening, choose the game, mute, leave
    KEEP = "keep"  # rename, remove, join a group
    ANSWER = "answer"
    CANCEL = "cancel"
    WAKE = "wake"
    GATHER = "gather"
    COME = "come"
    GO = "go"
    TALK = "talk"
    DEAL = "deal"
    END = "end"


_STALE = TableRule.STALE


def offered(circle: Circle, person: int | None, tables: Sequence[Table]) -> list[CircleOffer]:
    return [offer for offer, rule in _why_not(circle, person, tables).items() if not rule]


def check(step: CircleStep, offer: CircleOffer) -> Refusal | None:
    rule = _why_not(step.circle, step.actor, step.context.tables)[offer]
    return Refusal(rule) if rule else None


def playing(gathering: Gathering, tables: Sequence[Table]) -> list[Table]:
    """Its games in play. One that everyone has walked away from holds nobody up."""
    own = (table for table in tables if table.id in gathering.companies)
    return [table for table in own if table.being_played]


def waiting(gathering: Gathering, tables: Sequence[Table]) -> list[int]:
    """Those whom a Deal would seat."""
    seated = {person for table in playing(gathering, tables) for person in table.people}
    return [person for person in gathering.here if person not in seated]


def _why_not(
    circle: Circle, person: int | None, tables: Sequence[Table]
) -> dict[CircleOffer, Rule | None]:
    if circle.membership(person) is None:
        return dict.fromkeys(CircleOffer, CircleRule.NOT_A_MEMBER)
    evening, gathering = circle.evening, circle.gathering
    rules: dict[CircleOffer, Rule | None] = dict.fromkeys(CircleOffer, CircleRule.NO_GATHERING)
    rules |= {
        CircleOffer.TAKE_PART: None,
        CircleOffer.KEEP: None if person == circle.keeper else CircleRule.KEEPER_ONLY,
        CircleOffer.ANSWER: None if evening and not evening.is_resting else CircleRule.NO_EVENING,
        CircleOffer.CANCEL: None if evening else CircleRule.NO_EVENING,
        CircleOffer.WAKE: None if evening and evening.is_resting else _STALE,
        CircleOffer.GATHER: _STALE if gathering else None,
    }
    if gathering is None:
        return rules
    absent = None if person in gathering.here else CircleRule.NOT_HERE
    busy = CircleRule.STILL_PLAYING if playing(gathering, tables) else None
    free = waiting(gathering, tables)
    may_end = person in gathering.came or not gathering.here
    return rules | {
        CircleOffer.COME: None if absent else _STALE,
        CircleOffer.GO: absent,
        CircleOffer.TALK: absent,
        CircleOffer.DEAL: absent or (None if person in free and len(free) > 1 else busy),
        CircleOffer.END: busy or (None if may_end else CircleRule.NOT_HERE),
    }
