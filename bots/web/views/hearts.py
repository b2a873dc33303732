"""A deal of Hearts on the cloth."""

from collections.abc import Sequence

from bots.chat.screens.data import ScreenData
from bots.games.hearts.screens import by_suit
from bots.web.views.events import event, names
from bots.web.views.wire import Board, Event
from engine.cards import Card
from engine.hearts.rules import PASS_SIZE
from engine.hearts.tricks import ALL_POINTS, PLAYERS, QUEEN_OF_SPADES
from engine.hearts.view import HeartsView

_HAND = 13


class HeartsBoard:
    def hand(self, data: ScreenData) -> Sequence[Card]:
        return [card for suit in by_suit(data.table.deal.hand) for card in suit]

    def board(self, data: ScreenData, moves: range) -> Board:
        view: HeartsView = data.table.deal
        deals, plays = view.options.get("deals", 0), view.trick.plays
        gone = {seat: 1 for seat, _ in plays}
        if view.passing:
            gone = {seat: PASS_SIZE for seat in range(PLAYERS) if seat not in view.to_move}
        passes = view.passing and view.seat is not None
        return {
            "caption": data.tr(
                "hearts-deal", deal=view.number + 1, deals=deals, target=view.options["target"]
            ),
            "places": [
                {
                    "held": _HAND - len(view.tricks) - gone.get(seat, 0),
                    "up": [],
                    "down": [],
                    "points": points,
                }
                for seat, points in enumerate(view.taken)
            ],
            "centre": [{"card": str(card), "seat": seat} for seat, card in plays],
            "pile": None,
            "stock": 0,
            "needs": None,
            "passing_to": ((view.seat or 0) + view.pass_offset) % PLAYERS if passes else None,
            "received": [] if view.tricks else names(view.received),
            "events": [each for number in moves if (each := _event(data, view, number))],
        }


def _event(data: ScreenData, view: HeartsView, number: int) -> Event | None:
    """Of the passes, only the reader's own."""
    played = number - (PLAYERS if view.pass_offset else 0)
    if played < 0:
        made = data.table.own_moves.get(number)
        return made and event(data, number, made.move.seat, "pass", made.move.cards)
    done, place = divmod(played, PLAYERS)
    trick = view.tricks[done] if done < len(view.tricks) else view.trick
    card = trick.cards[place]
    told = event(data, number, (trick.leader + place) % PLAYERS, "play", [card])
    if card == QUEEN_OF_SPADES:
        told["moment"] = "queen"
    if place == PLAYERS - 1:
        told["taker"], told["points"] = trick.winner, trick.points
    if sum(view.taken) == ALL_POINTS:
        last = max(n for n, each in enumerate(view.tricks) if each.points)
        told["idle"] = done > last
        if done == last and "taker" in told and ALL_POINTS in view.taken:
            told["moment"] = "moon"
    return told
