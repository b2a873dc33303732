"""A round of Vändtia as zones, events and offers, from one viewer's view."""

from engine.cards import DECK, in_order, without
from engine.game import Choice, Move, Offers
from engine.vandtia.rules import why_not
from engine.vandtia.state import HAND_SIZE
from engine.vandtia.view import VandtiaView, distinct
from engine.zones import BURNT, PILE, STOCK, Event, ShiftKind, Zone, ZoneId, ZoneKind, open_zone

LOWEST = "lowest"


def zones(view: VandtiaView) -> list[Zone]:
    found = [
        Zone(STOCK, view.stock),
        Zone(PILE, len(view.pile), view.pile, marked=tuple(filter(None, [view.to_beat]))),
    ]
    for seat, front in enumerate(view.players):
        hand = Zone(ZoneId(ZoneKind.HAND, seat), front.in_hand)
        up = Zone(ZoneId(ZoneKind.UP, seat), len(front.up) + front.up_unseen, front.up)
        if seat == view.seat:
            # All six are in the hand while three of them are chosen.
            lying = () if view.swapping and seat in view.to_move else view.up
            hand = open_zone(ZoneKind.HAND, seat, in_order(without(view.hand + view.up, lying)))
            up = open_zone(ZoneKind.UP, seat, lying)
        found += [hand, up, Zone(ZoneId(ZoneKind.DOWN, seat), len(front.slots), (), front.slots)]
    return [*found, Zone(BURNT, len(DECK) - sum(zone.size for zone in found))]


def events(view: VandtiaView, first: int = 0) -> list[Event]:
    """Those that everyone saw, with the cards that the viewer drew."""
    found, drawn = [], view.drawn
    for event in reversed(view.events[first:]):
        if event.seat == view.seat:
            shifts = list(event.shifts)
            for place, shift in enumerate(shifts):
                if shift.kind is ShiftKind.DRAWN:
                    drawn, last = drawn[: -shift.size], drawn[-shift.size :]
                    shifts[place] = shift._replace(cards=last)
            event = event._replace(shifts=tuple(shifts))
        found.append(event)
    return found[::-1]


def offers(view: VandtiaView) -> Offers:
    if view.seat is None or view.seat not in view.to_move:
        may_queue = view.to_move and view.source and not view.swapping
        return Offers(queue=[LOWEST] if may_queue else [])
    if view.swapping:
        choice = Choice("up", in_order(view.hand + view.up), HAND_SIZE, view.up)
        return Offers(choice=choice, target=ZoneId(ZoneKind.UP, view.seat))
    moves = distinct(view)
    ranks = {move.cards[0].rank for move in moves if move.cards}
    barred = {
        card: why_not(view, Move(view.seat, "play", (card,)))[0]
        for card in view.source
        if card.rank not in ranks
    }
    return Offers(moves, barred=barred, target=PILE)
