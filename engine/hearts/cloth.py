"""A deal of Hearts as zones, events and offers, from one viewer's view."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial

from engine.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, Cards, without
from engine.game import Choice, Offers, Scores
from engine.hearts.rules import PASS_SIZE, moons_swing, so_far
from engine.hearts.terms import HeartsTerms
from engine.hearts.tricks import (
    ALL_POINTS,
    PLAYERS,
    QUEEN_OF_SPADES,
    Trick,
    breaks_hearts,
    counts_for,
    playable,
)
from engine.hearts.view import HeartsView, legal
from engine.zones import ALL_SEATS, Event, Shift, ShiftKind, Zone, ZoneId, ZoneKind, open_zone

_TRICKS = 13
_SUIT_PLACES = {SPADES: 0, HEARTS: 1, CLUBS: 2, DIAMONDS: 3}
_PLACES = {card: (_SUIT_PLACES[card.suit], -card.rank) for card in DECK}
_HAND, _PASSED, _TRICK, _TAKEN = (
    [ZoneId(kind, seat) for seat in range(PLAYERS)]
    for kind in (ZoneKind.HAND, ZoneKind.PASSED, ZoneKind.TRICK, ZoneKind.TAKEN)
)


def arrange(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def zones(view: HeartsView) -> list[Zone]:
    passed = [PASS_SIZE * (view.passing and seat not in view.to_move) for seat in range(PLAYERS)]
    found = [*_public_zones(view.terms, view.taken, view.tricks, view.trick, *passed)]
    if (seat := view.seat) is not None:
        received = view.received if len(view.hand) == _TRICKS else ()  # until their first play
        found[seat] = Zone(_HAND[seat], len(view.hand), arrange(view.hand), marked=received)
    for giver in range(PLAYERS) if view.passing else ():
        cards = view.passed * (giver == seat)
        found.append(Zone(_PASSED[_receiver(view, giver)], passed[giver], cards))
    return found


@lru_cache(maxsize=8)  # a table's viewers come one after another
def _public_zones(
    terms: HeartsTerms, taken: Scores, tricks: tuple[Trick, ...], trick: Trick, *passed: int
) -> list[Zone]:
    """The hands first."""
    lying, left = {seat: (card,) for seat, card in trick.plays}, _TRICKS - len(tricks)
    return [
        *(Zone(hand, left - (seat in lying) - passed[seat]) for seat, hand in enumerate(_HAND)),
        *(open_zone(ZoneKind.TRICK, seat, lying.get(seat, ())) for seat in range(PLAYERS)),
        *_taken(terms, taken, tricks),
    ]


@lru_cache(maxsize=256)  # they change only once a trick
def _taken(terms: HeartsTerms, taken: Scores, tricks: tuple[Trick, ...]) -> list[Zone]:
    """The cards that count are marked, those that count for most last."""
    points = partial(counts_for, terms=terms)
    won: list[list[Card]] = [[] for _ in _TAKEN]
    for trick in tricks:
        won[trick.winner] += trick.cards
    dear = [sorted(filter(points, cards), key=lambda c: (abs(points(c)), c)) for cards in won]
    return [
        Zone(_TAKEN[seat], len(won[seat]), points=score, marked=tuple(dear[seat]))
        for seat, score in enumerate(so_far(taken, tricks, terms))
    ]


def events(view: HeartsView, first: int = 0) -> list[Event]:
    """The four passes are one event, since no card changes hands before the last."""
    passes = PLAYERS if view.pass_offset else 0
    found = [_exchange(view)] if first < passes and not view.passing else []
    terms, last, moon, breaker = view.terms, _TRICKS, None, _breaker(view)
    if view.is_settled:
        last = max(
            n for n, trick in enumerate(view.tricks) if trick.points or trick.has_jack(terms)
        )
    if ALL_POINTS in view.taken:
        moon = max(number for number, trick in enumerate(view.tricks) if trick.points)
    for played in range(max(0, first - passes), PLAYERS * len(view.tricks) + len(view.trick.cards)):
        done, place = divmod(played, PLAYERS)
        trick = view.tricks[done] if done < len(view.tricks) else view.trick
        seat = (trick.leader + place) % PLAYERS
        card = trick.cards[place]
        shifts: tuple[Shift, ...] = (_play(seat, card, card == breaker),)
        if place == PLAYERS - 1:
            shifts += _sweep(terms, trick, is_moon=done == moon)
        swing = moons_swing(view.taken, terms) if (done, place) == (moon, PLAYERS - 1) else ()
        found.append(Event(passes + played, seat, "play", shifts, idle=done > last, swing=swing))
    return found


def offers(view: HeartsView) -> Offers:
    if (seat := view.seat) is None:
        return Offers()
    if view.passing:
        choice = Choice("pass", view.hand, PASS_SIZE) if seat in view.to_move else None
        return Offers(choice=choice, target=_PASSED[_receiver(view, seat)])
    if not view.playable:
        return Offers()
    allowed, rule = playable(view.hand, view.trick, not view.tricks, view.broken, view.terms)
    queue = [] if seat in view.to_move else [str(card) for card in allowed]
    barred = dict.fromkeys(without(view.hand, allowed), rule)
    return Offers(legal(view), None, queue, barred, _TRICK[seat])


def _receiver(view: HeartsView, seat: int) -> int:
    return (seat + view.pass_offset) % PLAYERS


def _exchange(view: HeartsView) -> Event:
    def gift(seat: int) -> Shift:
        to = _receiver(view, seat)
        cards = view.passed if seat == view.seat else view.received * (to == view.seat)
        return Shift(ShiftKind.PASSED, _HAND[seat], _HAND[to], PASS_SIZE, cards)

    return Event(PLAYERS - 1, ALL_SEATS, "pass", tuple(map(gift, range(PLAYERS))))


def _breaker(view: HeartsView) -> Card | None:
    played = (card for trick in (*view.tricks, view.trick) for card in trick.cards)
    return next(card for card in played if breaks_hearts(card, view.terms)) if view.broken else None


@cache
def _play(seat: int, card: Card, breaks: bool) -> Shift:
    moment = "broken" * breaks
    if card == QUEEN_OF_SPADES:
        moment = "queen-breaks" if breaks else "queen"
    return Shift(ShiftKind.PLAYED, _HAND[seat], _TRICK[seat], 1, (card,), moment=moment)


def _sweep(terms: HeartsTerms, trick: Trick, is_moon: bool) -> tuple[Shift, ...]:
    taken, moment = _TAKEN[trick.winner], "moon" if is_moon else "jack" * trick.has_jack(terms)
    return tuple(
        Shift(
            ShiftKind.TAKEN, _TRICK[seat], taken, 1, (card,), None, counts_for(card, terms), moment
        )
        for seat, card in trick.plays
    )
