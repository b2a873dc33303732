"""Who is in a circle, and what its keeper may do."""

from engine.circle import calls, offers
from engine.circle.model import MAX_CIRCLE_NAME_CHARS, MOST_CIRCLES, MOST_MEMBERS, Membership
from engine.circle.offers import CircleOffer
from engine.circle.refusals import CircleRule
from engine.circle.step import CircleStep, Occasion, Tidings
from engine.company.names import tidy
from engine.company.text import characters, looks_of
from engine.game import AnyGame, Refusal
from engine.options import Options, house_rules, length
from engine.table.model import Table
from engine.table.refusals import TableRule

# One character may be many code points, but no name needs more than this.
_MOST_CODE_POINTS = 4 * MAX_CIRCLE_NAME_CHARS


def admit(step: CircleStep, person: int) -> Refusal | None:
    circle = step.circle
    if circle.membership(person):
        return None
    if person in circle.removed:
        return Refusal(CircleRule.REMOVED)
    if len(circle.members) >= MOST_MEMBERS:
        return Refusal(CircleRule.FULL)
    if step.context.circles_of(person) >= MOST_CIRCLES:
        return Refusal(CircleRule.TOO_MANY_CIRCLES)
    circle.members.append(Membership(person))
    return None


def found(step: CircleStep, name: str | None, friends: list[int]) -> Refusal | None:
    """A friend who has no room for another circle is left out."""
    assert step.actor is not None
    if refusal := admit(step, step.actor) or (None if name is None else rename(step, name)):
        return refusal
    came = [person for person in friends if not admit(step, person)]
    calls.call(step, Occasion.FOUNDED, step.actor, came, to_groups=False)
    return None


def leave(step: CircleStep) -> Refusal | None:
    if not (refusal := offers.check(step, CircleOffer.TAKE_PART)):
        assert step.actor is not None
        drop(step, step.actor)
    return refusal


def drop(step: CircleStep, person: int) -> None:
    circle, keeper = step.circle, step.circle.keeper
    circle.members = [member for member in circle.members if member.person != person]
    if circle.evening:
        circle.evening.answers.pop(person, None)
    for listed in (circle.gathering.here, circle.gathering.expected) if circle.gathering else ():
        listed[:] = [other for other in listed if other != person]
    if circle.proposal and circle.proposal.by == person:
        circle.proposal = None
    if circle.keeper is None:
        circle.evening = None
    elif circle.keeper != keeper:
        calls.tell(step, Occasion.NEW_KEEPER, 0, [circle.keeper], to_groups=False)


def erase(step: CircleStep, person: int) -> None:
    """The name of a circle that was theirs alone is their own words."""
    if step.circle.people == [person]:
        step.circle.name = ""
    drop(step, person)


def remove(step: CircleStep, person: int, new_code: str) -> Refusal | None:
    if refusal := offers.check(step, CircleOffer.KEEP):
        return refusal
    if person == step.actor:
        return Refusal(TableRule.NOT_YOURSELF)
    if step.circle.membership(person) is None:
        return Refusal(TableRule.STALE)
    shut_out(step, person, new_code)
    step.tidings.append(Tidings(Occasion.REMOVED, 0, [person], to_groups=False))
    return None


def shut_out(step: CircleStep, person: int | None, new_code: str) -> None:
    """The link is renewed, or they could come back under another name."""
    if person is not None:
        drop(step, person)
        step.circle.removed.append(person)
    step.circle.code = new_code


def let_back(step: CircleStep, person: int) -> Refusal | None:
    """They may then come by the link, or from a group."""
    if refusal := offers.check(step, CircleOffer.KEEP):
        return refusal
    if person not in step.circle.removed:
        return Refusal(TableRule.STALE)
    step.circle.removed.remove(person)
    return None


def rename(step: CircleStep, typed: str) -> Refusal | None:
    if refusal := offers.check(step, CircleOffer.KEEP):
        return refusal
    if not looks_of(name := tidy(typed)):
        return Refusal(CircleRule.NO_NAME)
    if len(name) > _MOST_CODE_POINTS or len(characters(name)) > MAX_CIRCLE_NAME_CHARS:
        return Refusal(CircleRule.NAME_TOO_LONG)
    step.circle.name = name
    return None


def set_muted(step: CircleStep, is_muted: bool) -> Refusal | None:
    if (member := step.circle.membership(step.actor)) is None:
        return Refusal(CircleRule.NOT_A_MEMBER)
    member.is_muted = is_muted
    return None


def set_usual(step: CircleStep, game: AnyGame, options: Options) -> Refusal | None:
    if refusal := offers.check(step, CircleOffer.TAKE_PART):
        return refusal
    step.circle.game, step.circle.length = game.name, dict(length(game.declared, options))
    step.circle.house_rules[game.name] = dict(house_rules(game.declared, options))
    return None


def keep_house_rules(step: CircleStep, table: Table) -> None:
    """Of a game that it has played, unless they are already settled."""
    circle = step.circle
    if not (circle.is_settled and circle.game == table.game_name):
        circle.house_rules[table.game_name] = dict(house_rules(table.game.declared, table.options))
