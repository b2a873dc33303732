"""Who may look back at which deal, and what the master has said of their moves in it."""

from contextlib import suppress

from bots.host.clients import DealShown, SecondTry
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from engine.game import Move, Refusal
from engine.review import OwnDeal
from engine.table.holders import Source
from engine.table.model import Table
from engine.table.refusals import TableRule
from storage import practice, reviews, shared_deals, tables
from storage.file.database import Db
from storage.practice import PastMove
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


def second_try(person: int, table: Table, own: OwnDeal, number: int, move: Move) -> SecondTry:
    """Another move in the place of one that has been judged. Raises Refused."""
    if number not in own.judged:
        raise Refused(TableRule.STALE)
    game, played = table.game, own.cards.moves[number]
    move = move._replace(seat=played.seat)
    if isinstance(refusal := game.apply(own.cards.states[number], move), Refusal):
        raise Refused(refusal.rule)
    alike = (each for each in (played, own.judged[number].best) if game.are_alike(move, each))
    return SecondTry(person, table.id, own, number, next(alike, move))


def to_practise(db: Db, person: int, now: float) -> list[tuple[Table, OwnDeal, int]]:
    """Each mistake's table, deal and move. One that can no longer be looked at is left out."""
    found = []
    for past in practice.due(db, person, now):
        for table in tables.readable(db, [past.table]):
            with suppress(Refused):
                found.append((table, own_deal(db, table, past.deal, person), past.number))
    return found


def give_up(tx: Transaction, person: int, table: Table, deal: int, number: int) -> None:
    if number not in own_deal(tx.db, table, deal, person).judged:
        raise Refused(TableRule.STALE)
    practice.note_answered(tx.db, PastMove(table.id, deal, number), False, tx.now)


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
