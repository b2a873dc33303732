"""Whom a circle may write to, and how often."""

from collections.abc import Iterable

from engine.circle import offers
from engine.circle.model import REMIND_BEFORE
from engine.circle.offers import CircleOffer
from engine.circle.refusals import CircleRule
from engine.circle.step import CircleStep, Occasion, Tidings
from engine.game import Refusal
from engine.table.model import Table
from engine.times import DAY

CALLS_A_DAY = 2
GROUP_CALLS_A_DAY = 6
_TABLES_REMEMBERED = 20


def call(
    step: CircleStep, occasion: Occasion, about: float, people: Iterable[int], to_groups: bool
) -> None:
    """Whoever has been called enough today is left to find it on the circle's screen."""
    circle, called = step.circle, []
    wanted = {p for p in _unmuted(step, people) if not step.context.is_on_holiday(p)} - {step.actor}
    for member in circle.members:
        # They have asked for their reminder, so a call is kept for it, and it is never left out.
        spare = CALLS_A_DAY - _awaits_a_reminder(step, member.person)
        most = None if occasion is Occasion.REMINDED else spare
        if member.person in wanted and _spend(step, member.called_at, most):
            called.append(member.person)
    to_groups = to_groups and spend_for_groups(step)
    if called or to_groups:
        step.tidings.append(Tidings(occasion, int(about), called, to_groups))


def tell(
    step: CircleStep, occasion: Occasion, about: float, people: Iterable[int], to_groups: bool
) -> None:
    """What needs nobody, and so is no call."""
    step.tidings.append(Tidings(occasion, int(about), _unmuted(step, people), to_groups))


def call_to_table(step: CircleStep, table: Table, has_groups: bool) -> Refusal | None:
    """`has_groups` counts those that do not have its board."""
    circle = step.circle
    if refusal := offers.check(step, CircleOffer.TAKE_PART):
        return refusal
    if table.id in circle.tables_called_to:
        return Refusal(CircleRule.ALREADY_CALLED)
    there = {*table.company, *table.have_sat, *table.removed}
    others = [person for person in circle.people if person not in there]
    if not (others or has_groups):
        return Refusal(CircleRule.NOBODY_TO_CALL)
    call(step, Occasion.TABLE, table.id, others, has_groups)
    circle.tables_called_to = [*circle.tables_called_to[-_TABLES_REMEMBERED:], table.id]
    return None if step.tidings else Refusal(CircleRule.CALLED_ENOUGH)


def spend_for_groups(step: CircleStep) -> bool:
    return _spend(step, step.circle.groups_called_at, GROUP_CALLS_A_DAY)


def _unmuted(step: CircleStep, people: Iterable[int]) -> list[int]:
    muted = {member.person for member in step.circle.members if member.is_muted}
    return [person for person in people if person not in muted]


def _awaits_a_reminder(step: CircleStep, person: int) -> bool:
    if (evening := step.circle.evening) is None or person not in evening.may_come:
        return False
    return not evening.answers[person].is_reminded and evening.at - step.now < DAY + REMIND_BEFORE


def _spend(step: CircleStep, called_at: list[float], most: int | None) -> bool:
    # A time in the future is from before the host's clock was set back.
    called_at[:] = [min(at, step.now) for at in called_at if step.now - at < DAY]
    if most is not None and len(called_at) >= most:
        return False
    called_at.append(step.now)
    return True
