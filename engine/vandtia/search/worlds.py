"""Worlds: the hidden cards dealt out in ways that agree with all a seat has seen."""

import numpy as np

from engine.search.compiled import Row, inner, kernel, lowest
from engine.search.race import Ints
from engine.vandtia import pile as piles
from engine.vandtia.search import memory, styles
from engine.vandtia.search.board import (
    CHANCE_CARD,
    DOWN,
    HAND,
    HOLDING,
    IDLE,
    LUCK,
    PILE,
    RUN,
    SEATS,
    SEVEN,
    SIZE,
    SKIPS,
    SLOTS,
    STOCK,
    STOCK_SIZE,
    STYLE,
    TEN,
    TO_BEAT,
    TOP,
    TURN,
    TWO,
    UP,
    WILD,
    Board,
    counts,
)
from engine.vandtia.search.playout import LUCKS
from engine.vandtia.state import HAND_SIZE
from engine.vandtia.view import VandtiaView


def sample(view: VandtiaView, wanted: int, rng: np.random.Generator) -> Ints:
    assert view.seat is not None
    hands = memory.recall(view)
    hands[view.seat] = memory.Hand(set(view.hand))
    board = public_board(view)
    board[UP + view.seat] = counts(view.up)
    holders, odds = [], []
    for seat, hand in enumerate(hands):
        board[HAND + seat] = counts(hand.seen)
        # While they swap, all six of the others' cards are unseen.
        for card in hand.unseen * (2 if view.swapping else 1):
            holders.append(seat)
            odds.append(card)
    hidden = [piles.WORTH[card.rank] for card in memory.unseen_cards(view, hands)]
    # The cards about which most is known go first, while there is most to choose from.
    order = sorted(range(len(odds)), key=lambda i: odds[i][hidden].mean())
    worlds = np.tile(board, (wanted, 1))
    seats = len(view.players)
    worlds[:, STYLE : STYLE + seats] = styles.draw((wanted, seats), rng)
    worlds[:, STYLE + view.seat] = styles.SHREWD | styles.WHIMSICAL
    worlds[:, LUCK] = rng.integers(1, LUCKS, wanted)
    _imagine(
        worlds,
        np.array(hidden, np.int64),
        np.array([holders[i] for i in order], np.int64),
        np.array([odds[i] for i in order]).reshape(-1, len(memory.RANKS)),
        rng.random((wanted, len(hidden))),
        view.swapping,
    )
    return worlds


def public_board(view: VandtiaView) -> Ints:
    """A board that lacks the hands, the face-down cards and the stock."""
    board = np.zeros(SIZE, np.int64)
    for seat, player in enumerate(view.players):
        board[UP + seat], board[SLOTS + seat] = counts(player.up), len(player.slots)
        board[HOLDING] |= bool(player.cards_left) << seat
    board[TURN], board[SEATS] = view.to_move[0], len(view.players)
    board[PILE], board[RUN] = counts(view.pile), piles.run_on_top(view.pile)
    board[TOP] = piles.WORTH[view.pile[-1].rank] if view.pile else 0
    board[TO_BEAT] = piles.WORTH[view.to_beat.rank] if view.to_beat else 0
    board[IDLE], board[SKIPS] = view.idle_moves, view.skips
    board[CHANCE_CARD], board[STOCK_SIZE] = view.options["chance_card"], view.stock
    wild = (TWO, TEN, SEVEN) if view.options["transparent_seven"] else (TWO, TEN)
    board[WILD] = sum(15 << 4 * rank for rank in wild)
    return board


@kernel
def _imagine(
    worlds: Row[Board],
    hidden: Row[int],
    holders: Row[int],
    odds: Row[Row[float]],
    luck: Row[Row[float]],
    swapping: bool,
) -> None:
    """Deal each world: the hands by the odds on each card, and the rest at random."""
    for w in range(len(worlds)):
        board, dealt = worlds[w], 0
        for i in range(len(holders)):
            board[HAND + holders[i]] += 1 << 4 * _by_odds(hidden, dealt, odds[i], luck[w][dealt])
            dealt += 1
        for seat in range(board[SEATS]):
            for slot in range(board[SLOTS + seat]):
                board[DOWN + seat] |= _at_random(hidden, dealt, luck[w][dealt]) << 4 * slot
                dealt += 1
            if swapping and not board[UP + seat]:
                _lay_best_up(board, seat)
        for place in range(board[STOCK_SIZE]):
            board[STOCK + place] = _at_random(hidden, dealt, luck[w][dealt])
            dealt += 1


@inner
def _by_odds(cards: Row[int], dealt: int, odds: Row[float], luck: float) -> int:
    total = 0.0
    for i in range(dealt, len(cards)):
        total += odds[cards[i]]
    place, left = dealt, luck * total - odds[cards[dealt]]
    while left >= 0 and place + 1 < len(cards):
        place += 1
        left -= odds[cards[place]]
    return _take(cards, dealt, place)


@inner
def _at_random(cards: Row[int], dealt: int, luck: float) -> int:
    return _take(cards, dealt, dealt + int(luck * (len(cards) - dealt)))


@inner
def _take(cards: Row[int], dealt: int, place: int) -> int:
    """The cards already dealt are kept at the front."""
    cards[dealt], cards[place] = cards[place], cards[dealt]
    return cards[dealt]


@inner
def _lay_best_up(board: Board, seat: int) -> None:
    board[UP + seat], board[HAND + seat] = board[HAND + seat], 0
    for _ in range(HAND_SIZE):
        cheapest = 1 << (lowest(board[UP + seat]) & ~3)
        board[UP + seat] -= cheapest
        board[HAND + seat] += cheapest
