"""What a seat knew when it moved: what it saw then, and what it could remember."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from engine.cards import Card, Cards
from engine.game import AnyGame
from engine.zones import Event, Shift, ShiftKind, Zone, ZoneId, ZoneKind

_OUT_OF_PLAY = (ZoneKind.TAKEN, ZoneKind.BURNT)


class Known(NamedTuple):
    zones: list[Zone]  # a hand also shows the cards that were seen to go into it
    passes: list[Shift]  # those whose cards the seat saw
    gone: Cards  # out of play


def known(game: AnyGame, view: Any) -> Known:
    """From the view alone, so that it cannot hold a secret."""
    events = game.events(view)
    seen = _seen_into(events)

    def recalled(zone: Zone) -> Zone:
        if zone.id.kind is not ZoneKind.HAND or len(zone.cards) == zone.size:
            return zone
        return zone._replace(cards=game.arrange(seen[zone.id]))

    passes = [s for e in events for s in e.shifts if s.kind is ShiftKind.PASSED and s.cards]
    gone = [card for zone, cards in seen.items() if zone.kind in _OUT_OF_PLAY for card in cards]
    return Known([*map(recalled, game.zones(view))], passes, game.arrange(gone))


def _seen_into(events: Iterable[Event]) -> defaultdict[ZoneId, set[Card]]:
    seen = defaultdict[ZoneId, set[Card]](set)
    for event in events:
        # In an exchange, every hand gives before it gets.
        for shift in event.shifts:
            if len(shift.cards) < shift.size:
                seen[shift.source].clear()  # any of them may have left
        for shift in event.shifts:
            seen[shift.source].difference_update(shift.cards)
            seen[shift.target].update(shift.cards)
    return seen
