"""A tea break stops a live table's clocks. Whoever is there may still move."""

from engine.game import Refusal
from engine.table import offers
from engine.table.model import TeaBreak
from engine.table.offers import Offer
from engine.table.step import Step
from engine.times import MINUTE

LENGTH = 10 * MINUTE


def call(step: Step) -> Refusal | None:
    if not (refusal := offers.check_actor(step, Offer.TEA)):
        assert step.actor is not None
        step.table.tea = TeaBreak(step.actor, step.now + LENGTH)
        step.table.tea_in_deal = step.table.deals
    return refusal


def end(step: Step) -> Refusal | None:
    if not (refusal := offers.check_actor(step, Offer.END_TEA)):
        step.table.tea = None
    return refusal


def lapse(step: Step) -> None:
    table, tea = step.table, step.table.tea
    if tea and (tea.until <= step.now or tea.by not in table.people or not table.running):
        table.tea = None
