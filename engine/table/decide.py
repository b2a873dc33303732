"""The one door through which a table changes."""

from collections.abc import Callable, Collection
from typing import TypeVarTuple

from engine.game import Refusal
from engine.table import attention, automatic, clocks
from engine.table.model import Table
from engine.table.step import Context, Step, Tell

Details = TypeVarTuple("Details")


def decide(
    table: Table,
    context: Context,
    actor: int | None,
    action: Callable[[Step, *Details], Refusal | None],
    *details: *Details,
) -> Step | Refusal:
    """Take an action, and all that follows from it at once. The given table is left as it was."""
    step = Step(table.copy(), context, actor)
    clocks.follow_host_clock(step)
    if refusal := action(step, *details):
        return refusal
    if step.seat is not None:
        step.table.touched_at = context.now
    for seat in step.table.seats:
        if seat.person is not None:
            seat.reachable = context.sitters[seat.person].reachable
            seat.arrived |= seat.reachable
    automatic.play_on(step)
    clocks.wind(step)
    attention.call(step, before=table)
    return step


def look_again(step: Step) -> None:
    """The action for when only the context has changed: a chat opened, a setting moved."""


def resume_from_backup(step: Step, lost_decisions: int) -> None:
    """Play went on after the backup, and the buttons sent then must never fit a new decision."""
    table = step.table
    table.decisions += lost_decisions
    step.news += [Tell(person, "restored") for person in (*table.people, None)]


def call_again(step: Step, people: Collection[int]) -> None:
    """The messages that called these people to move are lost."""
    for seat in step.table.seats:
        if seat.person in people:
            seat.turn.told = False
