"""Whose screens a step has put out of date, and who deserves a new message."""

from engine.table.automatic import makes_forced_moves, thinking
from engine.table.model import Pace, Phase, Seat, Table
from engine.table.step import Fresh, Show, ShowAll, Step, Tell, Urgency


def holds_answer(table: Table) -> bool:
    """Whether the presser's screen waits for the club players, to show it all in one edit."""
    if table.pace is Pace.LIVE and not table.alone:
        return False
    seats = thinking(table)
    return bool(seats) and all(table.seats[n].turn.wants_hint for n in table.awaited)


def call(step: Step, before: Table) -> None:
    table = step.table
    if table.deal is None or _outline(table) != _outline(before):
        step.news.append(ShowAll())
    elif table.moves != before.moves and (
        table.pace is Pace.LIVE or table.chapter != before.chapter
    ):
        step.news.append(Show(None, Urgency.BOARD))
    if table.deal is None or table.phase is Phase.CLOSED:
        return
    if step.seat is not None:
        if table.looking != step.actor and table.looking in table.people:
            step.news.append(Show(table.looking, Urgency.MOVER))
        table.looking = step.actor
    if holds_answer(table) and table.alone:
        return
    for number, seat in enumerate(table.seats):
        if seat.person is not None:
            _call_person(step, before, number, seat)
    if not holds_answer(table):
        table.looking = None


def _outline(table: Table) -> object:
    seats = [(s.person, s.reachable, s.away, s.ready, s.wants_end) for s in table.seats]
    return table.phase, table.deals, table.rematch, table.closes_at, seats


def _call_person(step: Step, before: Table, number: int, seat: Seat) -> None:
    table, turn, person = step.table, seat.turn, seat.person
    looking, live = person == table.looking, table.pace is Pace.LIVE
    asked = number in table.awaited
    if not seat.reachable:
        if asked and not turn.called:
            turn.called = True
            step.news.append(Tell(None, "call", about=person or 0))
    elif table.phase is Phase.AFTERWORD and before.phase is not Phase.AFTERWORD:
        watching = looking or (live and not seat.away)
        show = Show(person, Urgency.MOVER, Fresh.IF_BURIED)
        step.news.append(show if watching else Tell(person, "result"))
    elif asked and not turn.told:
        turn.told = True
        # Whoever has been waiting in the lobby may have put the phone down.
        watching = looking or (live and before.phase is not Phase.LOBBY)
        show = Show(person, Urgency.MOVER, Fresh.IF_BURIED)
        step.news.append(show if watching else Tell(person, "turn", turn.number))
    elif looking:
        if not holds_answer(table):
            turn.invited = bool(_queue_choices(table, number))
            step.news.append(Show(person, Urgency.MOVER))
    elif not turn.invited and _worth_inviting(step, number, seat):
        turn.invited = True
        step.news.append(Show(person, Urgency.ONLOOKER, Fresh.IF_SILENT))
    elif table.moves != before.moves and not seat.away:
        old = before.seats[number].turn if before.deals else turn
        # By days others' moves wait, but buttons for a decision that has passed must go.
        if live or (old.invited and old.number != turn.number):
            turn.invited = bool(_queue_choices(table, number))
            step.news.append(Show(person, Urgency.ONLOOKER))


def _queue_choices(table: Table, number: int) -> list[str]:
    if table.pace is Pace.LIVE or table.phase is not Phase.PLAYING or table.seats[number].away:
        return []
    return table.game.queue_choices(table.view(number))


def _worth_inviting(step: Step, number: int, seat: Seat) -> bool:
    table, choices = step.table, _queue_choices(step.table, number)
    # While club players think, the turn itself may be a moment away.
    if not choices or thinking(table):
        return False
    assert seat.person is not None
    setting = step.context.sitters[seat.person].forced_moves
    return len(choices) > 1 or not makes_forced_moves(table, setting)
