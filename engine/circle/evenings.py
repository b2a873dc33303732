"""An evening: its plan, the question, the answers, the reminder and its hour."""

from datetime import datetime, timedelta

from engine.circle import calls, offers
from engine.circle.model import REMIND_BEFORE, Answer, Coming, Evening
from engine.circle.offers import CircleOffer
from engine.circle.refusals import CircleRule
from engine.circle.step import CircleStep, Occasion
from engine.game import Refusal
from engine.times import DAY, HOUR

ASK_BEFORE = 2 * DAY
FURTHEST_AHEAD = 366 * DAY
EMPTY_BEFORE_REST = 3
# A club that comes back later than this after the hour opens no gathering.
LATEST_OPENING = 2 * HOUR
_WEEK = timedelta(weeks=1)


def plan(step: CircleStep, at: float, zone: str, weekly: bool) -> Refusal | None:
    """It takes the place of any other. The same time again keeps its answers, and calls nobody."""
    if refusal := offers.check(step, CircleOffer.TAKE_PART):
        return refusal
    if at <= step.now:
        return Refusal(CircleRule.IN_THE_PAST)
    if at > step.now + FURTHEST_AHEAD:
        return Refusal(CircleRule.TOO_FAR_AHEAD)
    wall_time = datetime.fromtimestamp(at, step.context.zone_named(zone)).replace(tzinfo=None)
    old = step.circle.evening
    if old and old.at == at and not old.is_resting:
        old.wall_time, old.zone, old.weekly = wall_time, zone, weekly
    else:
        _announce(step, Evening(wall_time, zone, at, weekly))
        # Whoever has been called enough today must not turn up at the old hour either.
        told = {step.actor, *(person for each in step.tidings for person in each.people)}
        if old and (untold := [person for person in old.may_come if person not in told]):
            calls.tell(step, Occasion.CANCELLED, old.at, untold, to_groups=False)
    return None


def wake(step: CircleStep) -> Refusal | None:
    if not (refusal := offers.check(step, CircleOffer.WAKE)):
        assert step.circle.evening is not None
        _announce(step, _following(step, step.circle.evening, step.now))
    return refusal


def answer(step: CircleStep, coming: Coming, at: int | None) -> Refusal | None:
    """`at` is the evening that they were looking at, if that is known."""
    if refusal := offers.check(step, CircleOffer.ANSWER) or _check_same(step, at):
        return refusal
    evening = step.circle.evening
    assert evening is not None and step.actor is not None
    old = evening.answers.get(step.actor)
    if old and Coming.NO not in (old.coming, coming):
        evening.answers[step.actor] = old._replace(coming=coming)
    else:
        needs_none = step.now >= evening.at - REMIND_BEFORE or bool(old and old.is_reminded)
        evening.answers[step.actor] = Answer(coming, step.now, needs_none)
    return None


def cancel(step: CircleStep, at: int | None, only_once: bool) -> Refusal | None:
    if refusal := offers.check(step, CircleOffer.CANCEL) or _check_same(step, at):
        return refusal
    circle, old = step.circle, step.circle.evening
    assert old is not None
    goes_on = only_once and old.weekly and not old.is_resting
    circle.evening = _following(step, old, old.at) if goes_on else None
    if not old.is_resting:
        # However often they have been called today, they must not turn up for nothing.
        others = [person for person in old.may_come if person != step.actor]
        calls.tell(step, Occasion.CANCELLED, old.at, others, calls.spend_for_groups(step))
    return None


def tick(step: CircleStep) -> Evening | None:
    """Returns the evening whose hour has come, if any."""
    circle = step.circle
    while (evening := circle.evening) and not evening.is_resting and evening.at <= step.now:
        circle.evening = _following(step, evening, evening.at) if evening.weekly else None
        if circle.evening:
            circle.evening.empty_in_a_row = evening.empty_in_a_row
        if step.now - evening.at <= LATEST_OPENING:
            return evening
        if not any(o.began <= evening.at < (o.ended or step.now) for o in step.context.stoppages):
            note_turnout(step, came=False)
    if evening and not evening.is_resting:
        _ask_and_remind(step, evening)
    return None


def note_turnout(step: CircleStep, came: bool) -> None:
    if (evening := step.circle.evening) and evening.weekly and not evening.is_resting:
        evening.empty_in_a_row = 0 if came else evening.empty_in_a_row + 1
        if evening.empty_in_a_row >= EMPTY_BEFORE_REST:
            evening.is_resting, evening.answers = True, {}
            calls.tell(step, Occasion.RESTING, evening.at, step.circle.people, to_groups=True)


def next_alarm(step: CircleStep) -> float | None:
    if (evening := step.circle.evening) is None or evening.is_resting:
        return None
    ask = [] if evening.is_asked else [evening.at - ASK_BEFORE]
    return min([evening.at, *ask, *_reminders(step, evening).values()])


def _announce(step: CircleStep, evening: Evening) -> None:
    """Whoever plans it is coming. If it is near, the news of it is the question too."""
    step.circle.evening, evening.is_asked = evening, evening.at - step.now <= ASK_BEFORE + DAY / 2
    answer(step, Coming.YES, None)
    calls.call(step, Occasion.PLANNED, evening.at, step.circle.people, to_groups=True)


def _ask_and_remind(step: CircleStep, evening: Evening) -> None:
    if not evening.is_asked and evening.at - ASK_BEFORE <= step.now:
        evening.is_asked = True
        silent = [person for person in step.circle.people if person not in evening.answers]
        calls.call(step, Occasion.ASKED, evening.at, silent, to_groups=True)
    if due := [person for person, at in _reminders(step, evening).items() if at <= step.now]:
        for person in due:
            evening.answers[person] = evening.answers[person]._replace(is_reminded=True)
        calls.call(step, Occasion.REMINDED, evening.at, due, to_groups=False)


def _reminders(step: CircleStep, evening: Evening) -> dict[int, float]:
    due, times = evening.at - REMIND_BEFORE, {}
    for person in evening.may_come:
        if not (given := evening.answers[person]).is_reminded:
            quiet = step.context.quiet.get(person)
            times[person] = quiet.reminder_time(due, given.at) if quiet else due
    return times


def _following(step: CircleStep, evening: Evening, after: float) -> Evening:
    wall_time, zone = evening.wall_time, step.context.zone_named(evening.zone)
    while (at := wall_time.replace(tzinfo=zone).timestamp()) <= after:
        wall_time += _WEEK
    return Evening(wall_time, evening.zone, at, weekly=True)


def _check_same(step: CircleStep, at: int | None) -> Refusal | None:
    evening = step.circle.evening
    is_same = at is None or (evening is not None and int(evening.at) == at)
    return None if is_same else Refusal(CircleRule.EVENING_CHANGED)
