"""How any game describes its table: the zones where cards lie, and the events that move them."""

from enum import StrEnum
from typing import NamedTuple

from engine.cards import Card, Cards


class ZoneKind(StrEnum):
    HAND = "hand"
    UP = "up"  # a row before a seat, face up
    DOWN = "down"  # the row beneath it
    PASSED = "passed"  # on their way to a seat
    TRICK = "trick"  # a seat's place in it
    TAKEN = "taken"
    PILE = "pile"
    STOCK = "stock"
    BURNT = "burnt"


class ZoneId(NamedTuple):
    kind: ZoneKind
    seat: int | None = None


class Zone(NamedTuple):
    id: ZoneId
    size: int  # backs included
    cards: Cards = ()  # those that the viewer sees: a hand as it is held, a pile with its top last
    slots: tuple[int, ...] = ()  # where its backs lie, if they keep their places
    points: int = 0
    marked: Cards = ()  # worth a look: just received, the one to beat, or taken at a cost


class ShiftKind(StrEnum):
    PLAYED = "played"
    TURNED = "turned"  # played unseen
    DRAWN = "drawn"
    PASSED = "passed"
    LAID = "laid"
    TAKEN = "taken"
    BURNT = "burnt"


class Shift(NamedTuple):
    """Cards that went from one zone to another."""

    kind: ShiftKind
    source: ZoneId
    target: ZoneId
    size: int
    cards: Cards = ()  # those that the viewer saw
    slot: int | None = None  # that it left
    points: int = 0
    moment: str = ""  # the game's name for it, if it deserves a banner


ALL_SEATS = -1  # of an event that several secret choices set off together


class Event(NamedTuple):
    """What one move did."""

    number: int  # of the move in its deal, from 0
    seat: int
    verb: str
    shifts: tuple[Shift, ...] = ()
    cause: str = ""  # the game's name for why cards had to be taken, as far as all can know
    against: Card | None = None  # the card that this is about
    out: bool = False  # the seat has no cards left
    idle: bool = False  # played out once nothing was left to play for
    again: bool = False  # the same seat moves next
    swing: tuple[int, ...] = ()  # each seat's points for it beyond the cards' own, as for a moon

    @property
    def cards(self) -> Cards:
        """Played, or turned up."""
        return self._moved(ShiftKind.PLAYED, ShiftKind.TURNED)

    @property
    def taken(self) -> Cards:
        return self._moved(ShiftKind.TAKEN)

    @property
    def burnt(self) -> Cards:
        return self._moved(ShiftKind.BURNT)

    def _moved(self, *kinds: ShiftKind) -> Cards:
        return tuple(card for shift in self.shifts if shift.kind in kinds for card in shift.cards)


PILE, STOCK, BURNT = ZoneId(ZoneKind.PILE), ZoneId(ZoneKind.STOCK), ZoneId(ZoneKind.BURNT)


def open_zone(kind: ZoneKind, seat: int | None, cards: Cards) -> Zone:
    return Zone(ZoneId(kind, seat), len(cards), cards)


def open_shift(kind: ShiftKind, source: ZoneId, target: ZoneId, cards: Cards) -> Shift:
    return Shift(kind, source, target, len(cards), cards)
