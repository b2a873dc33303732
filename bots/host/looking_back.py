"""Who may look back at which deal, and what the master has said of their moves in it."""

from bots.host.clients import DealShown
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from engine.review import OwnDeal
from engine.table.holders import Source
from engine.table.model import Table
from engine.table.refusals import TableRule
from storage import reviews, shared_deals, tables
from storage.file.database import Db
from storage.reviews import Wanted

REVIEWS_AT_ONCE = 3  # that one person may wait for


def own_deal(db: Db, table: Table, number: int, person: int) -> OwnDeal:
    """The one way to a deal's open cards. Raises Refused."""
    if number not in range(len(table.results)):
        raise Refused(HostRule.DEAL_NOT_OVER)
    if table.game.review is None or table.lesson:
        raise Refused(TableRule.STALE)
    if table.deal is None:
        raise Refused(HostRule.OLD_RULES)
    cards, history = tables.past_deal(db, table, number)
    if not (own := table.moves_of(person, number, history)):
        raise Refused(HostRule.NOT_YOUR_DEAL)
    chosen = [move for move in own if history[move].source in (Source.PRESSED, Source.QUEUED)]
    decisions = [move for move in chosen if cards.had_a_choice(move)]
    known = reviews.judgements(db, table.id, number)
    return OwnDeal(
        number,
        cards,
        history[own[-1]].move.seat,
        {move: judged for move in decisions if (judged := known.get(move))},
        [move for move in decisions if move not in known],
        frozenset(own),
        frozenset(chosen),
        frozenset(n for n, made in enumerate(history) if made.source.is_club_players),
    )


def sat_in(db: Db, table: Table, number: int, person: int) -> bool:
    if number not in range(len(table.results)):
        return False
    return bool(table.moves_of(person, number, tables.past_deal(db, table, number)[1]))


def ask_review(tx: Transaction, person: int, table: Table, deal: int) -> None:
    """It is ready at once unless `reviews.is_awaited` then says otherwise."""
    wanted = Wanted(table.id, deal, person)
    if reviews.is_awaited(tx.db, wanted) or not own_deal(tx.db, table, deal, person).unjudged:
        return
    if reviews.awaited_by(tx.db, person) >= REVIEWS_AT_ONCE:
        raise Refused(HostRule.TOO_MANY_REVIEWS)
    reviews.ask(tx.db, wanted)
    tx.wants_review = True


def show_deal(tx: Transaction, person: int, table: Table, deal: int) -> None:
    own_deal(tx.db, table, deal, person)
    if table.group is None:
        raise Refused(HostRule.NO_GROUP)
    if reviews.was_shown(tx.db, table.id, deal):
        raise Refused(HostRule.ALREADY_SHOWN)
    if shared_deals.circles_handed(tx.db, table.id, deal):
        raise Refused(HostRule.IS_HANDED)
    reviews.note_shown(tx.db, table.id, deal)
    tx.announce(DealShown(table, deal, person))
