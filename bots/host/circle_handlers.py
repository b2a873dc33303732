"""Which part of the club answers which request about a circle."""

from bots.host import circle_requests as cr
from bots.host import gathering, groups, invites, membership, seating, talk
from bots.host.requests import Caller, HostRule, Outcome, Refused
from bots.host.time_zones import refuse_unknown_zone
from bots.host.transaction import Transaction
from engine.circle import calls, evenings, gatherings, members, stories
from engine.circle.model import Circle
from engine.circle.refusals import CircleRule
from engine.games import GAMES
from engine.table import offers
from engine.table.decide import move_to_circle
from engine.table.model import Pace, Table
from engine.table.offers import Offer
from engine.table.refusals import TableRule
from storage import bans, chronicle, circles, company, people


def handle(tx: Transaction, caller: Caller, request: cr.OfCircles) -> Outcome:
    me = caller.person
    match request:
        case cr.FoundCircle(name):
            return Outcome(circle=membership.found(tx, me, name, next(iter(GAMES)), []))
        case cr.JoinCircle(code):
            membership.admit(tx, circle := membership.by_code(tx, caller, code).id, me)
            return Outcome(circle=circle)
        case cr.EnterGroupCircle():
            if caller.group is None:
                raise Refused(HostRule.NO_GROUP)
            membership.admit(tx, circle := membership.of_group(tx, caller.group.id), me)
            return Outcome(circle=circle)
    is_leaving = isinstance(request, cr.LeaveCircle)
    if membership.is_in_its_group(tx, caller, request.circle) and not is_leaving:
        membership.admit(tx, request.circle, me)
    if (own := tx.circle(request.circle)).membership(me) is None:
        raise Refused(CircleRule.NOT_A_MEMBER)
    return _as_member(tx, caller, own, request)


def call_to_table(tx: Transaction, person: int, table: Table) -> None:
    _check(tx, table, person, Offer.CALL)
    circle = tx.circle(table.circle).id
    has_groups = any(group != table.group for group in circles.groups(tx.db, circle))
    tx.act_in(circle, person, calls.call_to_table, table, has_groups)


def keep_company(tx: Transaction, person: int, table: Table) -> int:
    """The same friends are not made a second circle, and a second press finds the first."""
    if table.circle and person in table.people and tx.circle(table.circle).membership(person):
        return table.circle
    _check(tx, table, person, Offer.KEEP_COMPANY)
    friends = [
        other
        for other in table.people
        if other != person and people.is_known(tx.db, other) and not bans.has(tx.db, other)
        if person not in company.muted_by(tx.db, other)
    ]
    own = circles.readable(tx.db, circles.of_person(tx.db, person))
    same = next((each.id for each in own if set(each.people) == {person, *friends}), None)
    circle = same or membership.found(tx, person, None, table.game_name, friends)
    tx.act_in(circle, None, members.keep_house_rules, table)
    # With the rounds that they have gone on to.
    for game in invites.with_rematches(tx.db, table):
        if game.circle is None:
            tx.act(game, None, move_to_circle, circle)
            chronicle.set_circle(tx.db, game.id, circle)
    return circle


def _as_member(tx: Transaction, caller: Caller, circle: Circle, request: cr.InCircle) -> Outcome:
    me, here = caller.person, circle.id
    match request:
        case cr.OpenCircleTable(_, game, by_days):
            pace = Pace.DAYS if by_days else Pace.LIVE
            return seating.open_table(tx, caller, game or circle.game, pace, circle_id=here)
        case cr.LeaveCircle():
            membership.leave(tx, here, me)
        case cr.MuteCircle(_, muted):
            tx.act_in(here, me, members.set_muted, muted)
        case cr.SetMornings(_, on):
            tx.act_in(here, me, stories.set_mornings, tx.settings.timezone if on else None)
        case cr.RenameCircle(_, name):
            tx.act_in(here, me, members.rename, name)
        case cr.RemoveMember(_, person):
            membership.remove(tx, here, me, person)
        case cr.LetBack(_, person):
            membership.let_back(tx, here, me, person)
        case cr.SetUsual(_, game, given):
            if game not in GAMES:
                raise Refused(HostRule.NO_GAME)
            wanted = circle.options_for(game) if given is None else given
            options = seating.checked_options(GAMES[game], wanted)
            tx.act_in(here, me, members.set_usual, GAMES[game], options)
        case cr.JoinGroup(_, group_circle):
            here = groups.propose(tx, me, circle, tx.circle(group_circle)).id
        case cr.AnswerProposal(_, other, agreed):
            here = groups.answer(tx, me, circle, other, agreed).id
        case cr.PartWithGroup(_, group):
            groups.part(tx, me, circle, group)
        case cr.MuteMember(_, person, muted):
            talk.mute(tx, me, circle.named, person, muted)
        case _:
            _about_an_evening(tx, caller, circle, request)
    return Outcome(circle=here)


def _about_an_evening(
    tx: Transaction, caller: Caller, circle: Circle, request: cr.InCircle
) -> None:
    me, here = caller.person, circle.id
    match request:
        case cr.PlanEvening(_, at, weekly, zone):
            zone = zone or tx.settings.zone_name(people.get(tx.db, me))
            refuse_unknown_zone(zone)
            tx.act_in(here, me, evenings.plan, at, zone, weekly)
        case cr.AnswerEvening(_, coming, at):
            tx.act_in(here, me, evenings.answer, coming, at)
        case cr.CancelEvening(_, only_once, at):
            tx.act_in(here, me, evenings.cancel, at, only_once)
        case cr.WakeEvening():
            tx.act_in(here, me, evenings.wake)
        case cr.Gather():
            if circle.gathering is None:
                tx.act_in(here, me, gatherings.gather)
        case cr.SetHere(_, on):
            gathering.set_here(tx, caller, circle, on)
        case cr.DealGathering(_, one_table):
            gathering.deal(tx, me, circle, one_table)
        case cr.EndGathering(_, began):
            if circle.gathering and began not in (None, int(circle.gathering.began)):
                raise Refused(TableRule.STALE)
            tx.act_in(here, me, gatherings.end)
        case cr.TalkAtGathering(_, line):
            talk.speak_at_gathering(tx, me, circle, talk.tidied(line))
        case _:
            raise TypeError(f"no handler for {type(request).__name__}")


def _check(tx: Transaction, table: Table, person: int, offer: Offer) -> None:
    if refusal := offers.check(table, person, offer, tx.now):
        raise Refused(refusal.rule)
