"""Worlds: the hidden cards dealt out in ways that agree with all a seat has seen."""

import numpy as np

from engine.search.race import Costs, Ints
from engine.vandtia import pile as piles
from engine.vandtia.search import memory, styles
from engine.vandtia.search.board import (
    BARRED,
    CHANCE_CARD,
    DOWN,
    HAND,
    HOLDING,
    IDLE,
    KNOWN,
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
    TWO_AGAIN,
    UP,
    WILD,
    counts,
    ranks,
)
from engine.vandtia.search.usual import LUCKS
from engine.vandtia.state import HAND_SIZE
from engine.vandtia.view import VandtiaView


def sample(
    view: VandtiaView, wanted: int, rng: np.random.Generator, read: Costs | None = None
) -> Ints:
    """Given how it has `read` the others' styles, the seat is an expert among such players."""
    assert view.seat is not None
    seats = len(view.players)
    hands = memory.recall(view)
    board = public_board(view)
    board[KNOWN : KNOWN + seats] = [counts(hand.seen) for hand in hands]
    hands[view.seat] = memory.Hand(set(view.hand))
    board[HAND : HAND + seats] = [counts(hand.seen) for hand in hands]
    board[UP + view.seat] = counts(view.up)
    worlds = np.tile(board, (wanted, 1))
    _deal_the_rest(worlds, view, _deal_hands(worlds, view, hands, rng), rng)
    if read is None:
        worlds[:, STYLE : STYLE + seats] = styles.draw((wanted, seats), rng)
        worlds[:, STYLE + view.seat] = styles.SHREWD | styles.WHIMSICAL
    else:
        for seat, chances in enumerate(read):
            worlds[:, STYLE + seat] = rng.choice(styles.ALL, wanted, p=chances)
        worlds[:, STYLE + view.seat] = styles.EXPERT
    worlds[:, LUCK] = rng.integers(1, LUCKS, wanted)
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
    board[CHANCE_CARD], board[STOCK_SIZE] = view.terms.chance_card, view.stock
    wild = (TWO, TEN, SEVEN) if view.terms.transparent_seven else (TWO, TEN)
    board[WILD] = sum(15 << 4 * rank for rank in wild)
    board[BARRED] = sum(15 << 4 * piles.WORTH[rank] for rank in view.terms.barred_last)
    board[TWO_AGAIN] = view.terms.two_again
    return board


def _deal_hands(
    worlds: Ints, view: VandtiaView, hands: list[memory.Hand], rng: np.random.Generator
) -> Ints:
    """Each unseen card by its odds. What comes back is how many of a rank each world has left."""
    hidden = [piles.WORTH[card.rank] for card in memory.unseen_cards(view, hands)]
    left = np.bincount(hidden, minlength=len(memory.RANKS))[:, None].repeat(len(worlds), axis=1)
    # While they swap, all six of the others' cards are unseen.
    each = 2 if view.swapping else 1
    unseen = [(seat, odds) for seat, hand in enumerate(hands) for odds in hand.unseen * each]
    every_world = np.arange(len(worlds))
    # The cards about which most is known go first, while there is most to choose from.
    for seat, odds in sorted(unseen, key=lambda card: card[1][hidden].mean()):
        up_to = (left * odds[:, None]).cumsum(axis=0)
        dealt = (up_to <= rng.random(len(worlds)) * up_to[-1]).sum(axis=0)
        left[dealt, every_world] -= 1
        worlds[:, HAND + seat] += 1 << 4 * dealt
    return left.T


def _deal_the_rest(worlds: Ints, view: VandtiaView, left: Ints, rng: np.random.Generator) -> None:
    cards = np.tile(np.arange(len(memory.RANKS)), len(worlds)).repeat(left.ravel())
    cards = rng.permuted(cards.reshape(len(worlds), -1), axis=1)
    worlds[:, STOCK : STOCK + view.stock] = cards[:, : view.stock]
    blind = iter(cards.T[view.stock :])
    for seat, player in enumerate(view.players):
        for slot in range(len(player.slots)):
            worlds[:, DOWN + seat] |= next(blind) << 4 * slot
        if view.swapping and seat != view.seat:
            _lay_best_up(worlds[:, HAND + seat], worlds[:, UP + seat])


def _lay_best_up(hand: Ints, up: Ints) -> None:
    up[:], hand[:] = hand, 0
    for _ in range(HAND_SIZE):
        cheapest = ranks(up) & -ranks(up)
        up -= cheapest
        hand += cheapest
