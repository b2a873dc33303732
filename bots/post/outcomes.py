"""What follows from a letter that went or did not: retries, outages, the next way, giving up."""

import logging
import math
from typing import Any

from bots.faults import Fault, NotSent
from bots.host import calling
from bots.host.transaction import Transaction
from bots.post.carrier import Carrier, Message
from bots.post.letters import PostLetter, is_live, table_of
from engine.table.model import Pace, Table
from engine.times import MINUTE
from storage import outages, people, post
from storage.addresses import Address
from storage.file.database import Db

log = logging.getLogger(__name__)

# News waits this long for more, so that what is due together makes one message.
GATHER_SECONDS = MINUTE
LONGEST_RETRY = 5 * MINUTE

Fallback = Carrier[Any]


def note(
    tx: Transaction,
    carrier: Carrier[Message],
    letter: PostLetter[Message],
    failure: NotSent | None,
    fallback: Fallback | None,
) -> None:
    if letter.held_until:
        post.hold(tx.db, carrier.way, letter.rows, letter.held_until)
        if tx.is_on_holiday(letter.addressee.person):  # or untried days would count as failing
            outages.end_for_address(tx.db, letter.to, tx.now)
    elif letter.message is None:
        post.drop(tx.db, carrier.way, letter.rows)
    elif failure is None:
        carrier.note_sent(tx.db, letter.message)
        _went(tx, letter)
    elif post.waiting(tx.db, letter.to):  # or it has gone another way meanwhile, or its address has
        _failed(tx, carrier, letter, failure, fallback)


def _went(tx: Transaction, letter: PostLetter[Message]) -> None:
    db, to, person = tx.db, letter.to, letter.addressee.person
    post.drop(db, to.way, letter.rows)
    outages.set_service_down(db, to.way, letter.addressee.service, False, tx.now)
    outages.end_for_address(db, to, tx.now)
    # Told by one way, they need not be told by the other that was trying.
    for other in (each for each in post.addresses_of(db, person) if each.way is not to.way):
        post.drop_copies(db, letter.rows, other)
        if not post.waiting(db, other):
            outages.end_for_address(db, other, tx.now)
    if letter.is_late:
        calling.give_time_back(tx, person)


def _failed(
    tx: Transaction,
    carrier: Carrier[Message],
    letter: PostLetter[Message],
    failure: NotSent,
    fallback: Fallback | None,
) -> None:
    """Whoever is to blame, only the clock of someone whose own message cannot go is stopped."""
    db, to, (person, service, _, has_worked) = tx.db, letter.to, letter.addressee
    is_services, was_down = failure.fault is Fault.SERVICE, outages.is_down(db, to)
    outages.set_service_down(db, to.way, service, is_services, tx.now)
    outages.begin_for_address(db, to, letter.at)
    theirs = [Address(to.way, each) for each in carrier.addresses(db, [person]).get(person, ())]
    if fallback and all(outages.is_down(db, each) for each in theirs):
        _pass_on(tx, to, fallback, person)
    failing_for = outages.failing_for(db, to, None if is_services else service, tx.now)
    is_final = failure.fault is Fault.GONE or not (is_services or has_worked)
    is_hopeless = failing_for > carrier.patience.get(failure.fault, math.inf)
    assert letter.message is not None
    if (is_final or is_hopeless) and carrier.give_up(tx, letter.message):
        log.warning("Nothing more is sent to %s: %s", to, failure)
        outages.end_for_address(db, to, tx.now)
        post.drop(db, to.way, letter.rows)
        return
    if not was_down:
        log.warning("A message cannot be sent to %s (%s), and will be tried again", to, failure)
    wait = max(min(failing_for, LONGEST_RETRY), carrier.first_retry, failure.wait)
    post.hold(db, to.way, post.waiting(db, to), tx.now + wait)


def _pass_on(tx: Transaction, stuck: Address, fallback: Fallback, person: int) -> None:
    """As copies, so that whichever way works first tells them."""
    by_days = [
        row
        for row in post.waiting(tx.db, stuck)
        if (table := table_of(tx.db, row)) is None or table.pace is Pace.DAYS
    ]
    for each in fallback.addresses(tx.db, [person]).get(person, ()):
        post.copy(tx.db, by_days, Address(fallback.way, each), tx.now + GATHER_SECONDS)


def end_untried_outages(tx: Transaction, carrier: Carrier[Message], live: Table) -> None:
    """Nothing is retried at night, so an old failure would stop a live turn before its call."""
    db, waited_for = tx.db, [seat.person for seat in live.on_the_clock if seat.person]
    for person, addresses in carrier.addresses(db, waited_for).items():
        for to in (Address(carrier.way, each) for each in addresses):
            if (
                outages.is_down(db, to)
                and tx.settings.quiet_until(people.get(db, person), tx.now)
                and not any(is_live(db, row, is_night=True) for row in post.waiting(db, to))
            ):
                outages.end_for_address(db, to, tx.now)


def idle_outages(db: Db, carrier: Carrier[Message], now: float) -> list[Address | str]:
    """The addresses and services that nothing waits for any more, back or not."""
    down = outages.addresses_down(db, carrier.way)
    # What is held for longer waits for morning.
    tried = (each for each in down if post.waiting(db, each, now + LONGEST_RETRY))
    in_use = {whose.service for each in tried if (whose := carrier.addressee(db, each.id))}
    return [
        *(each for each in down if not post.waiting(db, each)),
        *(each for each in outages.services_down(db, carrier.way) if each not in in_use),
    ]


def end_idle_outages(tx: Transaction, carrier: Carrier[Message]) -> None:
    for idle in idle_outages(tx.db, carrier, tx.now):
        if isinstance(idle, Address):
            outages.end_for_address(tx.db, idle, tx.now)
        else:
            outages.set_service_down(tx.db, carrier.way, idle, False, tx.now)
