"""What every game's events have in common."""

from collections.abc import Iterable

from bots.chat.screens.data import ScreenData
from bots.web.views.wire import Event
from engine.cards import DECK, Card

_NAMES = {card: str(card) for card in DECK}


def names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]


def event(data: ScreenData, number: int, seat: int, verb: str, cards: Iterable[Card]) -> Event:
    return {
        "number": number,
        "seat": seat,
        "verb": verb,
        "by": data.voice(number),
        "cards": names(cards),
        "name": data.mover(seat, number),
    }
