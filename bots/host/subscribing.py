"""Browsers that begin and cease to take push, and what that means for their people's tables."""

from bots.host import calling
from bots.host.clients import Subscribed
from bots.host.transaction import Transaction
from engine.times import DAY
from storage import subscriptions
from storage.sessions import Session
from storage.subscriptions import Browser, Subscription

MOST_BROWSERS = 10
# How far ahead a game in play keeps a subscribed session alive.
KEPT_SIGNED_IN = 30 * DAY


def subscribe(tx: Transaction, session: Session, browser: Browser) -> None:
    db, person = tx.db, session.person
    former = subscriptions.at_endpoint(db, browser.endpoint)
    if former and former.person != person:
        lapse(tx, former)
    with calling.changing_browsers(tx, person):
        own = subscriptions.of_session(db, session.id)
        if former and former.person == person and former != own:
            if own:
                subscriptions.remove(db, own.id)
            subscriptions.move(db, former.id, session.id)
        new = subscriptions.put(db, session.id, browser)
        if own is None:
            tx.announce(Subscribed(person, new))
        for oldest in subscriptions.of_people(db, [person])[:-MOST_BROWSERS]:
            subscriptions.remove(db, oldest.id)
    subscriptions.set_lapsed(db, person, False)


def unsubscribe(tx: Transaction, session: Session) -> None:
    if subscription := subscriptions.of_session(tx.db, session.id):
        _end(tx, subscription)
    subscriptions.set_lapsed(tx.db, session.person, False)


def lapse(tx: Transaction, subscription: Subscription) -> None:
    """Not by their wish, so they are to learn of it at their next visit."""
    _end(tx, subscription)
    subscriptions.set_lapsed(tx.db, subscription.person, True)


def attend_to_sessions(tx: Transaction) -> None:
    """Before those that have expired are swept up, which no table would hear of."""
    subscriptions.keep_players_signed_in(tx.db, tx.now, KEPT_SIGNED_IN)
    for subscription in subscriptions.expired(tx.db, tx.now):
        lapse(tx, subscription)


def end_again(tx: Transaction) -> None:
    for subscription in subscriptions.come_back(tx.db):
        _end(tx, subscription)


def switch(tx: Transaction, key: str | None) -> None:
    """At a start, with the club's public key unless push is off."""
    if key != subscriptions.club_key(tx.db):
        subscriptions.set_club_key(tx.db, key)
        for person in subscriptions.everyone(tx.db):
            calling.ask_again(tx, person)


def _end(tx: Transaction, subscription: Subscription) -> None:
    with calling.changing_browsers(tx, subscription.person):
        subscriptions.remove(tx.db, subscription.id)
