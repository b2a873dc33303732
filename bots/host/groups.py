"""Joining a group to a circle, which makes one circle of two."""

from contextlib import suppress

from bots.host import membership
from bots.host.clients import CircleAbsorbed
from bots.host.requests import Refused
from bots.host.transaction import Transaction
from engine.circle import joining, members
from engine.circle.decide import look_again
from engine.circle.model import Circle, Proposal
from engine.circle.refusals import CircleRule
from engine.table.decide import move_to_circle, move_to_group
from engine.table.refusals import TableRule
from storage import circles, tables


def propose(tx: Transaction, person: int, into: Circle, of_group: Circle) -> Circle:
    """Either keeper alone could take over the other's members and chronicle, so both must agree.

    Returns the circle that the group is then in.
    """
    if of_group.membership(person) is None:
        raise Refused(CircleRule.NOT_A_MEMBER)
    _check(tx, into, of_group)
    others = [circle for circle in (into, of_group) if circle.keeper != person]
    if len(others) == 2:
        raise Refused(CircleRule.KEEPER_ONLY)
    if not others:
        return _merge(tx, of_group, into.id, is_news=True)
    tx.act_in(others[0].id, person, joining.set_proposal, Proposal(of_group.id, into.id, person))
    return of_group


def answer(tx: Transaction, person: int, circle: Circle, other: int, agreed: bool) -> Circle:
    _check_keeper(circle, person)
    if (asked := circle.proposal) is None or other not in (asked.group_circle, asked.into):
        raise Refused(TableRule.STALE)
    tx.act_in(circle.id, person, joining.set_proposal, None)
    if not agreed:
        theirs = asked.into if asked.group_circle == circle.id else asked.group_circle
        with suppress(Refused):  # it may be gone
            tx.act_in(theirs, None, joining.note_declined, asked.by)
        return circle
    into, of_group = tx.circle(asked.into), tx.circle(asked.group_circle)
    if asked.by != (of_group if circle.id == into.id else into).keeper:
        raise Refused(TableRule.STALE)
    _check(tx, into, of_group)
    return _merge(tx, of_group, into.id, is_news=True)


def part(tx: Transaction, person: int, circle: Circle, group: int) -> None:
    """The group begins a circle of its own. Its tables go too, or they would bring people in."""
    _check_keeper(circle, person)
    if group not in circles.groups(tx.db, circle.id):
        raise Refused(TableRule.STALE)
    circles.set_group(tx.db, group, None)
    for table in tables.of_group(tx.db, group, afterwords_too=True):
        own = membership.of_group(tx, group)
        for player in table.people:
            with suppress(Refused):
                membership.admit(tx, own, player)
        tx.act(table, None, move_to_circle, own)
    tx.act_in(circle.id, person, look_again)


def merge_twins(tx: Transaction, group: int, into: int) -> None:
    """Two chats have turned out to be one group."""
    for table in tables.of_group(tx.db, group, afterwords_too=True):
        tx.act(table, None, move_to_group, into)
    if twin := circles.load(tx.db, circles.of_group(tx.db, group)):
        circles.set_group(tx.db, group, None)
        if (circle := circles.of_group(tx.db, into)) is None:
            circles.set_group(tx.db, into, twin.id)
        elif circle != twin.id:
            _merge(tx, twin, circle, is_news=False)


def _check_keeper(circle: Circle, person: int) -> None:
    if person != circle.keeper:
        raise Refused(CircleRule.KEEPER_ONLY)


def _check(tx: Transaction, into: Circle, of_group: Circle) -> None:
    ours, theirs = (set(circles.groups(tx.db, each.id).values()) for each in (into, of_group))
    if into.id == of_group.id or not theirs:
        raise Refused(TableRule.STALE)
    if ours & theirs:
        raise Refused(CircleRule.ONE_GROUP_EACH)
    if refusal := joining.check(into, of_group):
        raise Refused(refusal.rule)


def _merge(tx: Transaction, circle: Circle, into: int, is_news: bool) -> Circle:
    own = tables.of_circle(tx.db, circle.id, afterwords_too=True)
    tx.announce(CircleAbsorbed(circle.id, into))
    circles.merge(tx.db, circle.id, into)
    merged = tx.act_in(into, None, joining.absorb, circle, is_news).circle
    for table in own:
        tx.act(table, None, move_to_circle, into)
    # Whom the one had removed has the other's link, and may be at its tables.
    for person in set(circle.people) & set(merged.removed):
        tx.act_in(into, None, members.shut_out, None, membership.unused_code(tx))
        membership.turn_out(tx, into, person)
    return tx.circle(into)
