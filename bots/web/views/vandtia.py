"""A round of Vändtia on the cloth."""

from collections.abc import Sequence

from bots.chat.screens.data import ScreenData
from bots.games.vandtia.story import cards_of, cause_of_taking, too_low_for
from bots.web.views.events import event, names
from bots.web.views.wire import Board, Event
from engine.cards import Card, in_order
from engine.vandtia.pile import TOP_OF_THE_PILE
from engine.vandtia.view import VandtiaView


class VandtiaBoard:
    def hand(self, data: ScreenData) -> Sequence[Card]:
        view: VandtiaView = data.table.deal
        return in_order(view.hand + view.up) if _is_choosing(view) else view.hand

    def board(self, data: ScreenData, moves: range) -> Board:
        view: VandtiaView = data.table.deal
        own = () if _is_choosing(view) else view.up
        return {
            "caption": "",
            "places": [
                {
                    "held": player.in_hand,
                    "up": names(own if seat == view.seat else player.up),
                    "down": list(player.slots),
                    "points": 0,
                }
                for seat, player in enumerate(view.players)
            ],
            "centre": [{"card": c, "seat": None} for c in names(view.pile[-TOP_OF_THE_PILE:])],
            "pile": len(view.pile),
            "stock": view.stock,
            "needs": str(view.to_beat) if view.to_beat else None,
            "passing_to": None,
            "received": [],
            "events": [_event(data, view, number) for number in moves],
        }


def _is_choosing(view: VandtiaView) -> bool:
    return view.swapping and view.seat in view.to_move


def _event(data: ScreenData, view: VandtiaView, number: int) -> Event:
    seen = view.events[number]
    told = event(data, number, seen.seat, seen.verb, cards_of(data, number))
    if seen.taken or seen.burnt:
        told["swept"] = len(seen.taken + seen.burnt)
    if seen.taken:
        told["taker"] = seen.seat
    if seen.taken and seen.cards and (under := too_low_for(view.options, seen)):
        told["under"] = str(under)
    if cause := cause_of_taking(view, number):
        told["cause"] = cause.kind
        if cause.card:
            told["under"] = str(cause.card)
    if seen.burnt:
        told["burnt"] = True
    if seen.out:
        told["out"] = True
    return told
