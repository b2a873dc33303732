"""Six play any card in turn, and draw. The highest takes the trick, which costs points.

Whoever leads may knock, and the next seat then has to.
"""

from typing import NamedTuple

from engine.cards import DECK, in_order, without
from engine.game import Game, Move, MoveRule, Offers, Refusal
from engine.options import Option
from engine.zones import (
    STOCK,
    Event,
    Shift,
    ShiftKind,
    Zone,
    ZoneId,
    ZoneKind,
    open_shift,
    open_zone,
)

SEATS, HAND = range(6), 4


class Deal(NamedTuple):
    cost: int
    hands: tuple
    stock: tuple
    turn: int = 0
    trick: tuple = ()  # seats and cards
    tricks: tuple = (0,) * len(SEATS)
    events: tuple = ()


class View(NamedTuple):
    seat: int | None
    deal: Deal  # with None for each card that the seat cannot see


class Toy(Game):
    name = "toy"
    seat_counts = range(6, 7)
    usual_seats = 6
    deck = tuple(card for card in DECK if card.rank >= 6)
    declared = (Option("cost", 1, offered=(1, 2, 3, 4, 5, 6)), Option("double", False))

    def deal(self, options, players, deck, results):
        hands = tuple(in_order(deck[HAND * seat :][:HAND]) for seat in SEATS)
        return Deal(options["cost"] * (1 + options["double"]), hands, deck[HAND * players :])

    def to_move(self, state):
        return (state.turn,) if state.hands[state.turn] else ()

    def apply(self, state, move):
        seat, hands = move.seat, list(state.hands)
        if move not in self.legal(self.view(state, seat)):
            rule = MoveRule.NOT_HELD if seat == state.turn else MoveRule.NOT_YOUR_TURN
            return Refusal(rule, f"seat {seat} cannot {move.action}")
        if move.verb == "knock":
            knock = Event(len(state.events), seat, move.verb)
            return state._replace(turn=(seat + 1) % 6, events=(*state.events, knock))
        hand, drawn = ZoneId(ZoneKind.HAND, seat), state.stock[:1]
        hands[seat] = in_order(without(hands[seat], move.cards) + drawn)
        shifts = [open_shift(ShiftKind.PLAYED, hand, ZoneId(ZoneKind.TRICK, seat), move.cards)]
        shifts += [open_shift(ShiftKind.DRAWN, STOCK, hand, drawn)] * len(drawn)
        trick, turn, tricks = (
            (*state.trick, (seat, *move.cards)),
            (seat + 1) % 6,
            list(state.tricks),
        )
        if len(trick) == len(SEATS):
            turn = max(trick, key=lambda play: play[1].rank)[0]
            tricks[turn] += 1
            for place, (owner, card) in enumerate(trick):
                ends = ZoneId(ZoneKind.TRICK, owner), ZoneId(ZoneKind.TAKEN, turn)
                shifts.append(
                    Shift(ShiftKind.TAKEN, *ends, 1, (card,), None, state.cost * (not place))
                )
            trick = ()
        events = (*state.events, Event(len(state.events), seat, "play", tuple(shifts)))
        return Deal(state.cost, tuple(hands), state.stock[1:], turn, trick, tuple(tricks), events)

    def result(self, state):
        return None if self.to_move(state) else tuple(state.cost * n for n in state.tricks)

    def view(self, state, seat):
        def seen(event):
            hidden = () if event.seat == seat else (ShiftKind.DRAWN,)
            shifts = (s._replace(cards=()) if s.kind in hidden else s for s in event.shifts)
            return event._replace(shifts=tuple(shifts))

        hands = tuple(h if n == seat else (None,) * len(h) for n, h in enumerate(state.hands))
        stock, events = (None,) * len(state.stock), tuple(map(seen, state.events))
        return View(seat, state._replace(hands=hands, stock=stock, events=events))

    def legal(self, view):
        deal = view.deal
        hand = deal.hands[view.seat] if view.seat == deal.turn else ()
        may_knock = hand and not deal.trick and not (deal.events and not deal.events[-1].cards)
        plays = [Move(view.seat, "play", (card,)) for card in hand]
        return plays + [Move(view.seat, "knock")] * bool(may_knock)

    def zones(self, view):
        deal, zones = view.deal, [Zone(STOCK, len(view.deal.stock))]
        for seat, (hand, taken) in enumerate(zip(deal.hands, deal.tricks, strict=True)):
            zones += [
                Zone(ZoneId(ZoneKind.HAND, seat), len(hand), tuple(filter(None, hand))),
                open_zone(ZoneKind.TRICK, seat, tuple(c for n, c in deal.trick if n == seat)),
                Zone(ZoneId(ZoneKind.TAKEN, seat), 6 * taken, points=deal.cost * taken),
            ]
        return zones

    def events(self, view, first=0):
        return list(view.deal.events[first:])

    def offers(self, view):
        return Offers(self.legal(view), target=ZoneId(ZoneKind.TRICK, view.seat))
