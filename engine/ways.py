"""A deal that several people play, each at a table of their own, and the ways that they take."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple

from engine.cards import Cards, write_cards
from engine.game import AnyGame, Move
from engine.review import PastDeal
from engine.table.set_deals import Setup, next_seat
from engine.zones import Event, ShiftKind


class SharedDeal(NamedTuple):
    """With neither a day nor a circle, it is kept ready for the next day that needs one."""

    id: int
    game: AnyGame
    setup: Setup
    at: float  # when it was first offered
    day: date | None = None
    circle: int | None = None
    giver: int | None = None
    deal: int = 0  # its number in the game that it comes from
    master: tuple[Move, ...] = ()  # its way, once it has played

    @property
    def dealt(self) -> Any:
        return self.game.deal(self.setup.options, self.setup.players, self.setup.deck, ())

    @property
    def hand(self) -> Cards:
        """All that the seat sees of its own as it is dealt."""
        seat = self.setup.seat
        zones = self.game.zones(self.game.view(self.dealt, seat))
        return self.game.arrange(c for zone in zones if zone.id.seat == seat for c in zone.cards)

    def way(self, moves: Sequence[Move]) -> "WayPlayed":
        return WayPlayed(PastDeal(self.game, self.dealt, moves), self.setup.seat)

    def position(self, seat: int, view: Any) -> int:
        """A number for all that a seat has seen. The same number gets the same move."""
        seen = (
            f"{event.seat} {event.verb} {write_cards(c for s in event.shifts for c in s.cards)}"
            for event in self.game.events(view)
        )
        text = ",".join([write_cards(self.setup.deck), str(seat), *seen])
        return int.from_bytes(blake2b(text.encode(), digest_size=7).digest())


class OwnMove(NamedTuple):
    number: int  # in the deal
    move: Move
    cards: Cards  # played, or turned up
    cost: int  # points, or cards, that the seat took before its next move


@dataclass(frozen=True)
class WayPlayed:
    """How one player took a seat through the deal."""

    deal: PastDeal
    seat: int

    @property
    def last_view(self) -> Any:
        return self.deal.game.view(self.deal.states[-1], self.seat)

    @property
    def score(self) -> int:
        result = self.deal.game.result(self.deal.states[-1])
        assert result is not None
        return result[self.seat]

    @property
    def chosen(self) -> OwnMove | None:
        """The cards that it passed, or laid face up. Its choice comes before the others'."""
        first = self.deal.moves[0]
        return OwnMove(0, first, first.cards, 0) if self.deal.first_play else None

    @cached_property
    def plays(self) -> list[OwnMove]:
        """Less those made once nothing was left to play for."""
        own = list[OwnMove]()
        for event in self.deal.game.events(self.last_view, self.deal.first_play):
            if event.seat == self.seat and not event.idle:
                own.append(OwnMove(event.number, self.deal.moves[event.number], event.cards, 0))
            if cost := self._cost(event):
                own[-1] = own[-1]._replace(cost=own[-1].cost + cost)
        return own

    def parting(self, other: "WayPlayed") -> int | None:
        """The number of the first move that differs. The others answer alike, so it is a choice."""
        game = self.deal.game
        for number, (own, theirs) in enumerate(
            zip(self.deal.moves, other.deal.moves, strict=False)
        ):
            if not game.is_in_play(self.deal.states[number], self.seat):
                break
            if own != theirs and not (own.cards and game.are_alike(own, theirs)):
                return number
        return None

    def _cost(self, event: Event) -> int:
        taken = [
            s for s in event.shifts if s.kind is ShiftKind.TAKEN and s.target.seat == self.seat
        ]
        return sum(shift.size if self.deal.game.keeps_tally else shift.points for shift in taken)


def in_set_order(deal: PastDeal, seat: int) -> list[Move]:
    """Its moves as they would have come at a table for one, who has this seat."""
    game, state, waiting, moves = deal.game, deal.dealt, list(deal.moves), list[Move]()
    while seats := game.to_move(state):
        moves.append(next(move for move in waiting if move.seat == next_seat(seats, seat)))
        waiting.remove(moves[-1])
        state = game.apply(state, moves[-1])
    return moves
