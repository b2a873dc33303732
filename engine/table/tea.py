"""A tea break stops a live table's clocks. Whoever is there may still move."""

from engine.game import Refusal
from engine.table.model import Pace, Table, TeaBreak
from engine.table.refusals import TableRule
from engine.table.step import Step
from engine.times import MINUTE

LENGTH = 10 * MINUTE


def may_call(table: Table) -> bool:
    """Once a deal, so that nobody can hold a table up for good."""
    has_clocks = table.running and table.pace is Pace.LIVE and table.timed
    return has_clocks and table.tea_in_deal != table.deals


def call(step: Step) -> Refusal | None:
    table = step.table
    if step.seat is None or step.actor is None:
        return Refusal(TableRule.NOT_SEATED)
    if not may_call(table):
        had_one = table.running and table.tea_in_deal == table.deals and not table.tea
        return Refusal(TableRule.HAD_TEA if had_one else TableRule.STALE)
    table.tea, table.tea_in_deal = TeaBreak(step.actor, step.now + LENGTH), table.deals
    return None


def end(step: Step) -> Refusal | None:
    """Only by whoever called it: they were promised the time."""
    if step.table.tea is None:
        return Refusal(TableRule.STALE)
    if step.table.tea.by != step.actor:
        return Refusal(TableRule.NOT_YOUR_TEA)
    step.table.tea = None
    return None


def lapse(step: Step) -> None:
    table, tea = step.table, step.table.tea
    if tea and (tea.until <= step.now or tea.by not in table.people or not table.running):
        table.tea = None
