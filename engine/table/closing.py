"""How long a table is kept with nothing happening, and the warning before it closes."""

from engine.game import Refusal
from engine.table import outages
from engine.table.model import Closing, Phase, Table
from engine.table.step import Step, Tell
from engine.times import DAY, HOUR

LOBBY_LIFE = DAY
AFTERWORD_LIFE = 2 * DAY
PAUSED_LIFE = 14 * DAY
ALONE_LIFE = 30 * DAY
# What a warning leaves people, not counting the night in which it came, or any outage.
LOBBY_GRACE = 3 * HOUR
PAUSED_GRACE = 2 * DAY
# While someone who was warned is cut off.
_RECHECK = HOUR


def wind(step: Step) -> float | None:
    """Drop a warning that has been heeded, and say when to look again."""
    table = step.table
    usual = _usual_end(table)
    if step.seat is not None or usual is None or not _grace(table):
        table.closing = None
    if table.closing:
        closes_at = table.closing.at
        return max(closes_at, step.now + _RECHECK) if _someone_is_down(step) else closes_at
    return None if usual is None else usual - _grace(table)


def tick(step: Step) -> None:
    table, usual = step.table, _usual_end(step.table)
    if table.closing:
        table.closing = Closing(_with_time_given_back(step, table.closing), step.now)
        if table.closing.at <= step.now and not _someone_is_down(step):
            table.phase = Phase.CLOSED
    elif usual is not None and usual - _grace(table) <= step.now:
        if _grace(table):
            _warn(step, usual)
        else:
            table.phase = Phase.CLOSED


def keep_open(step: Step) -> Refusal | None:
    """Like anything else that someone at the table does, it starts the table's life afresh."""
    if step.seat is None:
        return Refusal("join-first")
    return None if step.table.phase is Phase.LOBBY else Refusal("stale")


def _usual_end(table: Table) -> float | None:
    if table.finished_at is not None:
        return table.finished_at + AFTERWORD_LIFE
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


def _warn(step: Step, usual: float) -> None:
    table = step.table
    sitters = [step.context.sitters[person] for person in table.people]
    nights = [sitter.quiet.around(step.now) for sitter in sitters if sitter.quiet]
    morning = max((night[1] for night in nights if night), default=step.now)
    table.closing = Closing(max(usual, morning + _grace(table)), step.now)
    step.news += [Tell(person, "closing") for person in table.people]
    if not any(sitter.reachable for sitter in sitters):
        step.news.append(Tell(None, "closing"))


def _with_time_given_back(step: Step, closing: Closing) -> float:
    lost = [o for person in step.table.people for o in step.context.sitters[person].outages]
    return outages.extended(closing.at, lost, closing.credited_until, step.now)


def _someone_is_down(step: Step) -> bool:
    return any(outages.is_down(step.context.sitters[p].outages) for p in step.table.people)
