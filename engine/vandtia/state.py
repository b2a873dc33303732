"""One round of Vändtia, with every card in it."""

from typing import NamedTuple

from engine.cards import Card, Cards, in_order
from engine.game import Scores
from engine.vandtia.terms import Terms
from engine.zones import Event

HAND_SIZE = 3
STALEMATE_MOVES = 100


class Player(NamedTuple):
    hand: Cards
    up: Cards
    down: tuple[Card | None, ...]  # slots keep their numbers once flipped
    ready: bool = False  # has chosen the face-up cards
    drawn: Cards = ()  # all that have refilled the hand, in order

    @property
    def slots(self) -> tuple[int, ...]:
        return tuple(slot for slot, card in enumerate(self.down) if card)

    @property
    def cards_left(self) -> int:
        return len(self.hand) + len(self.up) + len(self.slots)


class Round(NamedTuple):
    terms: Terms
    players: tuple[Player, ...]
    stock: Cards  # top card first
    pile: Cards = ()  # top card last
    turn: int | None = None  # None while swapping
    opening: Card | None = None  # the card that the first play must hold
    events: tuple[Event, ...] = ()  # one for each move, as everyone saw it
    idle_moves: int = 0
    skips: int = 0
    result: Scores | None = None


def deal(terms: Terms, players: int, deck: Cards) -> Round:
    nines = [deck[9 * seat : 9 * seat + 9] for seat in range(players)]
    dealt = tuple(Player(in_order(nine[6:]), in_order(nine[3:6]), nine[:3]) for nine in nines)
    return Round(terms, dealt, deck[9 * players :])


def to_move(state: Round) -> tuple[int, ...]:
    if state.result is not None:
        return ()
    if state.turn is None:
        return tuple(seat for seat, player in enumerate(state.players) if not player.ready)
    return (state.turn,)


def holding(state: Round) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(state.players) if player.cards_left)
