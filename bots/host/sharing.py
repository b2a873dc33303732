"""Deals that several people play: who may try one, hand one on, or see how the others fared."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from bots.host import looking_back, membership, seating
from bots.host.requests import Caller, HostRule, Outcome, Refused, Seating
from bots.host.settings import Settings
from bots.host.transaction import Transaction
from engine.cards import Cards
from engine.circle import stories
from engine.circle.refusals import CircleRule
from engine.game import Rule
from engine.games import GAMES
from engine.review import OwnDeal
from engine.table.model import Phase, Purpose, SetDeal, Table
from engine.table.set_deals import Setup
from engine.times import DAY
from engine.ways import SharedDeal, in_set_order
from storage import circles, reviews, shared_deals, tables
from storage.file.database import Db
from storage.shared_deals import Origin, Stage, Try

DAILY_GAME = next(iter(GAMES.values()))
HANDED_FOR = 7 * DAY
MOST_HANDED = 4  # in one circle at a time


class Compared(NamedTuple):
    shared: SharedDeal
    tries: Sequence[Try]  # in the order played
    circles: Sequence[int]  # whose members they are
    day_before: int | None  # its deal, if the reader played that too


def today(settings: Settings, now: float) -> date:
    """One day for the whole club."""
    return datetime.fromtimestamp(now, settings.zone(None)).date()


def daily_setup(deck: Cards) -> Setup:
    return Setup(DAILY_GAME.on_its_own(DAILY_GAME.options({}), 0), DAILY_GAME.usual_seats, 0, deck)


def handed(db: Db, circle: int, now: float) -> list[SharedDeal]:
    """Those that may still be tried."""
    return shared_deals.handed_to(db, circle, now - HANDED_FOR)


def find(db: Db, number: int) -> SharedDeal:
    shared = shared_deals.get(db, number)
    if shared is None or not (shared.day or shared.circle):
        raise Refused(HostRule.DEAL_GONE)
    return shared


def why_not_try(db: Db, settings: Settings, now: float, shared: SharedDeal, me: int) -> Rule | None:
    """Of someone who has not begun it."""
    if shared.day:
        return None if shared.day == today(settings, now) else HostRule.DAY_IS_OVER
    if shared.circle not in circles.of_person(db, me):
        return CircleRule.NOT_A_MEMBER
    return None if now - shared.at < HANDED_FOR else HostRule.DEAL_GONE


def try_deal(tx: Transaction, caller: Caller, number: int | None) -> Outcome:
    """Their table, opened if need be. There is none for someone who saw the deal at its own."""
    me, shared = caller.person, _of_today(tx) if number is None else find(tx.db, number)
    if membership.is_in_its_group(tx, caller, shared.circle) and shared.circle:
        membership.admit(tx, shared.circle, me)
    shared = find(tx.db, shared_deals.twin_at(tx.db, shared.id, me, Stage.BEGUN) or shared.id)
    if (own := shared_deals.try_of(tx.db, shared.id, me)) is None:
        if rule := why_not_try(tx.db, tx.settings, tx.now, shared, me):
            raise Refused(rule)
        own = Try(me, Stage.BEGUN, None, ())
    table = tables.load(tx.db, own.table) if own.table else None
    if own.stage is not Stage.BEGUN or (table and table.phase is not Phase.CLOSED):
        return Outcome(table, Seating.HAD_A_SEAT)
    set_deal = SetDeal(Purpose.DAILY if shared.day else Purpose.HANDED, shared.id, shared.day)
    opened = seating.open_set_deal(tx, me, shared.game.name, set_deal, shared.setup, own.moves)
    assert opened.table is not None
    shared_deals.note_try(tx.db, shared.id, own._replace(table=opened.table.id), tx.now)
    shared_deals.follow_table(tx.db, opened.table)  # its last moves may have needed nobody
    return opened


def compared(db: Db, shared: SharedDeal, me: int) -> Compared:
    """The one way to its cards and results. Raises Refused."""
    if not has_played(db, shared, me):
        raise Refused(HostRule.PLAY_IT_FIRST)
    among = [each for each in circles.of_person(db, me) if shared.circle in (None, each)]
    before = shared.day and shared_deals.of_day(db, date.fromordinal(shared.day.toordinal() - 1))
    return Compared(
        shared,
        shared_deals.played_among(db, shared.id, among, me),
        among,
        before.id if before and has_played(db, before, me) else None,
    )


def has_played(db: Db, shared: SharedDeal, me: int) -> bool:
    own = shared_deals.try_of(db, shared.id, me)
    return own is not None and own.stage is not Stage.BEGUN


def why_not_hand(db: Db, table: Table, own: OwnDeal) -> Rule | None:
    if table.set_deal:
        return HostRule.NOT_TO_HAND
    if table.finished_at is None:
        return HostRule.HAND_AFTER_THE_GAME
    if len(own.moves) < sum(move.seat == own.seat for move in own.cards.moves):
        return HostRule.NOT_TO_HAND  # part of its way was someone else's
    return HostRule.ALREADY_SHOWN if reviews.was_shown(db, table.id, own.number) else None


def hand(tx: Transaction, me: int, table: Table, deal: int, circle: int) -> None:
    """Club players will answer as the others did, for as long as a try keeps to the giver's way."""
    own = looking_back.own_deal(tx.db, table, deal, me)
    if rule := why_not_hand(tx.db, table, own):
        raise Refused(rule)
    if tx.circle(circle).membership(me) is None:
        raise Refused(CircleRule.NOT_A_MEMBER)
    if circle in shared_deals.circles_handed(tx.db, table.id, deal):
        raise Refused(HostRule.ALREADY_HANDED)
    if len(handed(tx.db, circle, tx.now)) >= MOST_HANDED:
        raise Refused(HostRule.TOO_MANY_HANDED)
    game, deck = table.game, tables.record(tx.db, table).decks[deal]
    setup = Setup(game.on_its_own(table.options, deal), len(table.seats), own.seat, deck)
    number = shared_deals.add(tx.db, game, setup, tx.now, Origin(circle, me, table.id, deal))
    shared = find(tx.db, number)
    way = shared.way(in_set_order(own.cards, own.seat)).deal
    for n, move in enumerate(way.moves):
        if move.seat != own.seat:
            position = shared.position(move.seat, way.view_before(n))
            shared_deals.keep_answer(tx.db, number, position, move)
    never_came = set(table.invited) - {*table.have_sat, *table.company}
    there = set(tables.ever_named(tx.db, table.id)) - never_came
    for person in there - {me}:
        shared_deals.note_try(tx.db, number, Try(person, Stage.SEEN, None, ()), tx.now)
    shared_deals.note_try(tx.db, number, Try(me, Stage.OVER, None, tuple(way.moves)), tx.now)
    tx.act_in(circle, me, stories.tell_of_handed, number, {me, *there})


def _of_today(tx: Transaction) -> SharedDeal:
    """A club whose master has yet to choose one deals as it comes, so that nobody waits."""
    day = today(tx.settings, tx.now)
    if shared := shared_deals.of_day(tx.db, day):
        return shared
    if chosen := shared_deals.ready(tx.db):
        number = chosen.id
    else:
        setup = daily_setup(tx.settings.shuffle(DAILY_GAME.deck))
        number = shared_deals.add(tx.db, DAILY_GAME, setup, tx.now)
    shared_deals.set_day(tx.db, number, day, tx.now)
    return find(tx.db, number)
