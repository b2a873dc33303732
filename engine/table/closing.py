"""How long a table is kept with nothing happening, and the warning before it closes."""

from engine.game import Refusal
from engine.table import offers, outages
from engine.table.model import Closing, Phase, Table
from engine.table.news import Stopped, Warned
from engine.table.offers import Offer
from engine.table.refusals import TableRule
from engine.table.step import Step
from engine.times import DAY, HOUR

LOBBY_LIFE = DAY
AFTERWORD_LIFE = 2 * DAY
PAUSED_LIFE = 14 * DAY
ALONE_LIFE = 30 * DAY
SET_DEAL_LIFE = 2 * DAY  # or each day would leave one more at Home
# What a warning leaves people at the least. Like a table's life, it does not count outages.
LOBBY_GRACE = 3 * HOUR
PAUSED_GRACE = 2 * DAY
# While someone at the table is cut off.
_RECHECK = HOUR


def wind(step: Step) -> float | None:
    """Start the table's life afresh if something has happened, and say when to look again."""
    table = step.table
    if (usual := _usual_end(table)) is None:
        table.closing = None
        return None
    if table.closing is None or table.closing.usual != usual:
        table.closing = Closing(usual, usual, step.now)
    due = _due_at(table, table.closing)
    return max(due, step.now + _RECHECK) if _someone_is_down(step) else due


def tick(step: Step) -> None:
    table = step.table
    if table.closing is None:
        return
    lost = [outage for person in table.people for outage in step.context.sitters[person].outages]
    at = outages.extended(table.closing.at, lost, table.closing.credited_until, step.now)
    table.closing = closing = table.closing._replace(at=at, credited_until=step.now)
    if _due_at(table, closing) > step.now or _someone_is_down(step):
        return
    if _grace(table) and not closing.warned:
        _warn(step, closing)
    else:
        table.phase = Phase.CLOSED


def move_back(table: Table, by: float) -> None:
    """With the host's clock."""
    if (old := table.closing) and (usual := _usual_end(table)) is not None:
        table.closing = Closing(usual, old.at - by, old.credited_until - by, old.warned)


def keep_open(step: Step) -> Refusal | None:
    """Like any change that someone at the table makes, it starts the table's life afresh."""
    return offers.check_actor(step, Offer.KEEP)


def close(step: Step) -> None:
    step.table.phase = Phase.CLOSED


def stop(step: Step) -> Refusal | None:
    if step.table.phase is Phase.CLOSED:
        return Refusal(TableRule.TABLE_CLOSED)
    close(step)
    step.table.was_stopped = True
    step.news.append(Stopped())
    return None


def _usual_end(table: Table) -> float | None:
    if table.finished_at is not None:
        return table.finished_at + AFTERWORD_LIFE
    if table.set_deal:
        return table.touched_at + SET_DEAL_LIFE
    if any(seat.back_on for seat in table.seats):
        return None
    if table.phase is Phase.LOBBY:
        return table.touched_at + LOBBY_LIFE
    if table.on_the_clock:
        return None
    return table.touched_at + (ALONE_LIFE if table.alone and not table.paused else PAUSED_LIFE)


def _grace(table: Table) -> float:
    """Zero where nobody is let down: an afterword, or a table that its one person just left be."""
    if table.phase is Phase.LOBBY:
        return 0 if table.alone else LOBBY_GRACE
    return PAUSED_GRACE if table.running and (table.paused or not table.alone) else 0


def _due_at(table: Table, closing: Closing) -> float:
    return closing.at if closing.warned else closing.at - _grace(table)


def _warn(step: Step, closing: Closing) -> None:
    table, grace = step.table, _grace(step.table)
    sitters = [step.context.sitters[person] for person in table.people]
    # A grace that would begin or end in someone's night runs from their morning.
    nights = [s.quiet.around(at) for s in sitters if s.quiet for at in (step.now, step.now + grace)]
    mornings = [night[1] for night in nights if night and night[0] < step.now + DAY]
    at = max(closing.at, max(mornings, default=step.now) + grace)
    table.closing = closing._replace(at=at, warned=True)
    step.news.append(Warned())


def _someone_is_down(step: Step) -> bool:
    return any(outages.is_down(step.context.sitters[p].outages) for p in step.table.people)
