"""Two circles that become one, and two people who turn out to be one."""

from engine.circle import calls
from engine.circle.model import MOST_MEMBERS, Circle, Proposal
from engine.circle.refusals import CircleRule
from engine.circle.step import CircleStep, Occasion
from engine.game import Refusal


def check(circle: Circle, other: Circle) -> Refusal | None:
    if other.gathering:
        return Refusal(CircleRule.JOIN_AFTER_GATHERING)
    if len({*circle.people, *other.people} - {*circle.removed}) > MOST_MEMBERS:
        return Refusal(CircleRule.TOO_MANY_TO_JOIN)
    return None


def set_proposal(step: CircleStep, proposal: Proposal | None) -> None:
    circle = step.circle
    if proposal and circle.keeper and proposal != circle.proposal:
        other = proposal.into if proposal.group_circle == circle.id else proposal.group_circle
        calls.call(step, Occasion.PROPOSED, other, [circle.keeper], to_groups=False)
    circle.proposal = proposal


def note_declined(step: CircleStep, proposer: int) -> None:
    if step.circle.membership(proposer):
        calls.tell(step, Occasion.DECLINED, 0, [proposer], to_groups=False)


def absorb(step: CircleStep, other: Circle, is_news: bool) -> None:
    """Where both have a thing, this circle's stays. Whom it has removed stays removed."""
    circle = step.circle
    known = {*circle.people, *circle.removed}
    newcomers = [member for member in other.members if member.person not in known]
    circle.members += newcomers[: MOST_MEMBERS - len(circle.members)]
    circle.removed += [person for person in other.removed if person not in known]
    circle.name, circle.proposal = circle.name or other.name, None
    circle.mornings = circle.mornings or other.mornings
    if circle.is_settled:
        circle.house_rules.setdefault(circle.game, {})
    elif other.is_settled:
        circle.game, circle.length = other.game, other.length
        circle.house_rules.pop(other.game, None)
    circle.house_rules = other.house_rules | circle.house_rules
    if other.evening and (circle.evening is None or circle.evening.is_resting):
        circle.evening = other.evening
        answers = other.evening.answers.items()
        circle.evening.answers = {p: given for p, given in answers if circle.membership(p)}
    if is_news:
        calls.tell(step, Occasion.JOINED, 0, [m.person for m in newcomers], to_groups=True)


def replace_person(step: CircleStep, old: int, new: int) -> None:
    """The older membership stays. A removal of either holds, unless the other is a member."""
    circle = step.circle

    def renamed(people: list[int]) -> list[int]:
        return [new if person == old else person for person in people]

    both = [member for member in circle.members if member.person in (old, new)]
    circle.members = [member for member in circle.members if member not in both[1:]]
    for member in both:
        member.person = new
    circle.removed = [p for p in dict.fromkeys(renamed(circle.removed)) if p not in circle.people]
    if circle.proposal and circle.proposal.by == old:
        circle.proposal = circle.proposal._replace(by=new)
    if circle.evening and (given := circle.evening.answers.pop(old, None)):
        circle.evening.answers.setdefault(new, given)
    if gathering := circle.gathering:
        lists = gathering.here, gathering.came, gathering.expected
        for listed in (*lists, *gathering.companies.values()):
            listed[:] = dict.fromkeys(renamed(listed))
        gathering.sat_out = renamed(gathering.sat_out)
        if old in gathering.tally:
            gathering.tally[new] = gathering.tally.get(new, 0) + gathering.tally.pop(old)
