"""`decide`, the only way in which a circle changes."""

from collections.abc import Callable
from copy import deepcopy
from typing import TypeVarTuple

from engine.circle import evenings, gatherings, stories
from engine.circle.model import Circle
from engine.circle.step import CircleContext, CircleStep
from engine.game import Refusal

Details = TypeVarTuple("Details")


def decide(
    circle: Circle,
    context: CircleContext,
    actor: int | None,
    action: Callable[[CircleStep, *Details], Refusal | None],
    *details: *Details,
) -> CircleStep | Refusal:
    """Take an action, and set the circle's one alarm. The given circle is left as it was."""
    step = CircleStep(deepcopy(circle), context, actor)
    if refusal := action(step, *details):
        return refusal
    step.circle.version += 1
    alarms = evenings.next_alarm(step), gatherings.next_alarm(step), stories.next_alarm(step)
    step.wake_at = min(filter(None, alarms), default=None)
    return step


def tick(step: CircleStep) -> None:
    stories.tick(step)
    gatherings.tick(step)
    if evening := evenings.tick(step):
        gatherings.open_for_evening(step, evening)


def look_again(step: CircleStep) -> None:
    """The action for when only the context has changed: a name, or someone's quiet hours."""


def resume_from_backup(step: CircleStep) -> None:
    """No version that was shown after the backup may come again."""
    step.circle.version = max(step.circle.version, int(step.now * 1000))
