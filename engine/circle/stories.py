"""What a circle is told of the deals that its people play apart. None of it is a call."""

from collections.abc import Set
from datetime import datetime, time, timedelta

from engine.circle import calls
from engine.circle.model import Mornings
from engine.circle.step import CircleStep, Occasion

STORY_AT = time(10)


def tell_of_handed(step: CircleStep, shared: int, have_seen_it: Set[int]) -> None:
    others = [person for person in step.circle.people if person not in have_seen_it]
    calls.tell(step, Occasion.HANDED, shared, others, to_groups=True)


def set_mornings(step: CircleStep, zone: str | None) -> None:
    """Yesterday's story for its groups, each morning by that zone's clocks. None stops it."""
    if zone is None:
        step.circle.mornings = None
        return
    now = datetime.fromtimestamp(step.now, step.context.zone_named(zone))
    day = now.date() + timedelta(days=now.time() >= STORY_AT)
    step.circle.mornings = Mornings(zone, datetime.combine(day, STORY_AT, now.tzinfo).timestamp())


def next_alarm(step: CircleStep) -> float | None:
    return step.circle.mornings.next_at if step.circle.mornings else None


def tick(step: CircleStep) -> None:
    """After a stop it is told late, unless the next morning has yet to come and will tell it."""
    if (mornings := step.circle.mornings) and mornings.next_at <= step.now:
        now = datetime.fromtimestamp(step.now, step.context.zone_named(mornings.zone))
        if now.time() >= STORY_AT:
            calls.tell(step, Occasion.STORY, now.toordinal() - 1, [], to_groups=True)
        set_mornings(step, mornings.zone)
