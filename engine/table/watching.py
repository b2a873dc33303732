"""Watchers: coming, going, and waiting for a seat."""

from engine.game import Refusal
from engine.table import lobby, offers
from engine.table.model import Watcher
from engine.table.offers import Offer
from engine.table.refusals import TableRule
from engine.table.step import Step


def watch(step: Step) -> Refusal | None:
    if not (refusal := offers.check_actor(step, Offer.WATCH)):
        assert step.actor is not None
        step.table.watchers.append(Watcher(step.actor, step.table.version + 1))
    return refusal


def stop(step: Step) -> Refusal | None:
    if not (refusal := offers.check_actor(step, Offer.STOP_WATCHING)):
        step.table.drop_watcher(step.actor)
    return refusal


def pass_by(step: Step) -> None:
    step.table.watchers = [
        each._replace(is_passing=True) if each.person == step.actor and not each.is_next else each
        for each in step.table.watchers
    ]


def set_next(step: Step, is_next: bool) -> Refusal | None:
    """They are seated in the order in which they said so."""
    if refusal := offers.check_actor(step, Offer.BE_NEXT):
        return refusal
    table = step.table
    if (watcher := table.watcher(step.actor)) and watcher.is_next != is_next:
        table.drop_watcher(step.actor)
        table.watchers.append(watcher._replace(is_next=is_next, is_passing=False))
    return None


def send_away(step: Step, person: int, new_code: str) -> Refusal | None:
    if refusal := offers.check_actor(step, Offer.SEND_AWAY):
        return refusal
    if step.table.watcher(person) is None:
        return Refusal(TableRule.STALE)
    step.table.drop_watcher(person)
    lobby.uninvite(step, person)
    lobby.shut_out(step, person, new_code)
    return None
