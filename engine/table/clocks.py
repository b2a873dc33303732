"""Deadlines, reminders, and everything else that happens because time has passed."""

from engine.game import Refusal
from engine.table import closing, deals, lobby, outages, tea
from engine.table.model import Pace, Phase, Seat, Table
from engine.table.news import Asked, Called, DeadlineMoved, Reminded
from engine.table.refusals import TableRule
from engine.table.step import Sitter, Step
from engine.times import MINUTE

MISSES_TO_BE_AWAY = 2
# A reminder may come this share of a turn early (half an hour of a day) to join another.
EARLY_SHARE = 1 / 48
# While a messenger is down, its players' clocks are looked at no oftener than this share.
RECHECK_SHARE = 1 / 100


def follow_host_clock(step: Step) -> None:
    """If it has been set back since the last step, whatever was running keeps its time left."""
    table, by = step.table, step.context.set_back - step.table.set_back
    if not by:
        return

    def moved(moment: float | None) -> float | None:
        return None if moment is None else moment - by

    table.set_back, table.touched_at = step.context.set_back, min(table.touched_at, step.now)
    table.fill_at, table.next_deal_at = moved(table.fill_at), moved(table.next_deal_at)
    if table.finished_at is not None:
        table.finished_at = min(table.finished_at, step.now)
    if table.tea:
        table.tea = table.tea._replace(until=table.tea.until - by)
    closing.move_back(table, by)
    for turn in (seat.turn for seat in table.seats):
        turn.asked_at, turn.deadline = moved(turn.asked_at), moved(turn.deadline)
        turn.call_at, turn.credited_until = moved(turn.call_at), turn.credited_until - by
        turn.lands_at = moved(turn.lands_at)
    if table.on_the_clock or table.closes_at or table.tea:
        step.news.append(DeadlineMoved(None))


def wind(step: Step) -> None:
    """Start the clocks of those now waited for, and work out when to look again."""
    table, timing = step.table, step.context.timing
    tea.lapse(step)
    for number in table.awaited:
        seat = table.seats[number]
        turn = seat.turn
        if turn.asked_at is None:
            choice = table.game.offers(table.view(number)).choice
            turn.asked_at, turn.chosen = step.now, choice.preset if choice else ()
            assert seat.person is not None
            if turn.lands_at is None:
                step.news.append(Asked(seat.person, turn.number))
        # A move that is about to land has a deadline all the same, since others see that.
        if not table.timed:
            turn.deadline, turn.call_at, turn.reminded = None, None, 0
        elif seat in table.on_holiday:
            _stop(step, seat)
        elif seat.has_seen_table and turn.deadline is None:
            left = step.turn_seconds if turn.time_left is None else turn.time_left
            turn.deadline, turn.credited_until, turn.time_left = step.now + left, step.now, None
            turn.call_at = step.now + timing.live_call if table.pace is Pace.LIVE else None
    if table.phase is not Phase.INTERVAL or not table.timed or table.paused:
        table.next_deal_at = None
    elif table.next_deal_at is None:
        table.next_deal_at = step.now + timing.after_deal
    times = [table.fill_at, table.next_deal_at, table.tea.until if table.tea else None]
    times.append(closing.wind(step))
    times += [table.seats[number].turn.lands_at for number in table.awaited]
    times += [holiday.ends for holiday in map(step.holiday_of, table.seats) if holiday]
    times += [_next_alarm(step, seat) for seat in _to_be_hurried(table)]
    step.wake_at = None if table.phase is Phase.CLOSED else min(filter(None, times), default=None)


def tick(step: Step) -> None:
    table = step.table
    if table.next_deal_at is not None:
        table.next_deal_at = max(
            table.next_deal_at, _all_back_at(step) + step.context.timing.after_deal
        )
    if _due(step, table.fill_at):
        lobby.begin(step)
    elif _due(step, table.next_deal_at):
        deals.deal_next(step)
    else:
        closing.tick(step)
    # A move that is about to land gets its time back too, or its deadline would give it away.
    for seat in table.on_the_clock:
        is_down = outages.is_down(_sitter(step, seat).outages)
        # While it lasts it is no news, or a board would be redrawn at every look.
        lost = _give_time_back(step, seat, is_news=not is_down)
        if seat.turn.lands_at is not None:
            if is_down or lost > MINUTE:
                seat.turn.lands_at = None  # they could not have made it, so its wait begins anew
            continue
        if is_down:
            continue
        if _due(step, seat.turn.deadline):
            _time_out(step, seat)
        else:
            _remind(step, seat, step.now)
            _call(step, seat)


def remind_early(step: Step, person: int) -> Refusal | None:
    """Bring a reminder that is nearly due forward, to go out with another table's."""
    for seat in _to_be_hurried(step.table):
        if seat.person == person and step.table.pace is Pace.DAYS:
            _give_time_back(step, seat)
            _remind(step, seat, step.now + step.turn_seconds * EARLY_SHARE)
    return None if step.news else Refusal(TableRule.STALE)


def settle(step: Step, person: int) -> None:
    """Give back what they have lost so far, before the way in which they are called changes."""
    for seat in step.table.on_the_clock:
        if seat.person == person:
            _give_time_back(step, seat)


def ask_again(step: Step, person: int) -> None:
    """They are now to be reached somewhere else."""
    table = step.table
    for seat in (table.seats[number] for number in table.needed):
        if seat.person == person:
            step.news.append(Asked(person, seat.turn.number))
            if table.pace is Pace.LIVE and seat.turn.deadline and seat.turn.call_at is None:
                seat.turn.call_at = step.now


def _stop(step: Step, seat: Seat) -> None:
    """With no deadline, no outage is counted on top of the holiday."""
    turn = seat.turn
    if turn.deadline is not None:
        _give_time_back(step, seat, is_news=False)
        turn.time_left = max(0, turn.deadline - step.now)
        turn.deadline = None


def _to_be_hurried(table: Table) -> list[Seat]:
    return [seat for seat in table.on_the_clock if seat.turn.lands_at is None]


def _due(step: Step, moment: float | None) -> bool:
    return moment is not None and moment <= step.now


def _all_back_at(step: Step) -> float:
    """When an outage that everyone at the table had came to an end; 0 if there was none."""
    had = [step.context.sitters[person].outages for person in step.table.people]
    return min(max((o.ended for o in lost if o.ended), default=0) for lost in had)


def _sitter(step: Step, seat: Seat) -> Sitter:
    assert seat.person is not None
    return step.context.sitters[seat.person]


def _reminders(step: Step, seat: Seat) -> list[float]:
    timing, turn = step.context.timing, seat.turn
    assert turn.deadline is not None and turn.asked_at is not None
    if step.table.pace is Pace.LIVE:
        return [turn.deadline - step.turn_seconds / 3]
    times = [turn.deadline - left for left in timing.reminders_left if left < step.turn_seconds]
    if quiet := _sitter(step, seat).quiet:
        times = [quiet.reminder_time(due, turn.asked_at) for due in times]
    return sorted(times)


def _next_alarm(step: Step, seat: Seat) -> float:
    assert seat.turn.deadline is not None
    call = [] if seat.turn.call_at is None else [seat.turn.call_at]
    alarm = min([*call, *_reminders(step, seat)[seat.turn.reminded :], seat.turn.deadline])
    if outages.is_down(_sitter(step, seat).outages):
        return max(alarm, step.now + step.turn_seconds * RECHECK_SHARE)
    return alarm


def _give_time_back(step: Step, seat: Seat, is_news: bool = True) -> float:
    turn = seat.turn
    assert turn.deadline is not None
    lost = _sitter(step, seat).outages
    deadline = outages.extended(turn.deadline, lost, turn.credited_until, step.now)
    if is_news and deadline != turn.deadline:
        step.news.append(DeadlineMoved(seat.person))
    if turn.call_at is not None:
        turn.call_at = outages.extended(turn.call_at, lost, turn.credited_until, step.now)
    given = deadline - turn.deadline
    turn.deadline, turn.credited_until = deadline, step.now
    return given


def _remind(step: Step, seat: Seat, until: float) -> None:
    due = sum(time <= until for time in _reminders(step, seat))
    if due > seat.turn.reminded:
        seat.turn.reminded, seat.turn.call_at = due, None
        assert seat.person is not None
        step.news.append(Reminded(seat.person, seat.turn.number))


def _call(step: Step, seat: Seat) -> None:
    if _due(step, seat.turn.call_at):
        seat.turn.call_at = None
        assert seat.person is not None
        step.news.append(Called(seat.person, seat.turn.number))


def _time_out(step: Step, seat: Seat) -> None:
    seat.turn.late, seat.missed = True, seat.missed + 1
    seat.away = seat.missed >= MISSES_TO_BE_AWAY
    step.table.touched_at = step.now
