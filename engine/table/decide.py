"""`decide`, the only way in which a table changes."""

from collections.abc import Callable
from typing import TypeVarTuple

from engine.game import Refusal
from engine.table import absences, automatic, clocks, deals
from engine.table.model import Table
from engine.table.news import Restored, Resumed
from engine.table.step import Context, Step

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
    step.table.version += 1
    absences.follow(step)
    if table.paused and step.table.being_played:
        step.news.append(Resumed())
    if step.seat is not None:
        step.table.touched_at = context.now
    for seat in step.table.seats:
        if seat.person is not None:
            sitter = context.sitters[seat.person]
            seat.can_be_called = sitter.can_be_called
            seat.has_seen_table |= sitter.is_shown
    automatic.play_on(step)
    deals.tell_the_missed(step)
    clocks.wind(step)
    return step


def look_again(step: Step) -> None:
    """The action for when only the context has changed: who can be called, or a setting."""


def move_to_group(step: Step, group: int) -> None:
    step.table.group = group


def move_to_circle(step: Step, circle: int) -> None:
    step.table.circle = circle


def note_speaker(step: Step, person: int) -> None:
    """What is said is part of a view, so it raises the table's version."""
    if person not in step.table.speakers:
        step.table.speakers.append(person)


def replace_person(step: Step, old: int, new: int) -> None:
    step.table.replace_person(old, new)


def resume_from_backup(step: Step, lost_decisions: int) -> None:
    """Play went on after the backup, and no decision or version of that time may come again."""
    table = step.table
    table.decisions += lost_decisions
    # Only the clock has outrun whatever the table did since, however often this backup is used.
    table.version = max(table.version, int(step.now * 1000))
    if table.finished_at is None:
        table.restored, table.restored_moves = table.version, table.moves
        step.news.append(Restored())
