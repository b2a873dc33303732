"""The rules of a turn once more, on a row of integers, for playouts.

Suits make no difference, so a card is its place in `pile.WORTH`: 0 is a three and 12 a ten.
A set of cards keeps a count for each rank in four bits of its own.
"""

from collections.abc import Iterable
from typing import TypeVar

from engine.cards import Card
from engine.search.compiled import Row, count, highest, inner, lowest
from engine.search.race import Ints
from engine.vandtia.pile import WORTH
from engine.vandtia.state import STALEMATE_MOVES

Board = Row[int]
Held = TypeVar("Held", int, Ints)  # a set of cards, or one for each world

# Five places each, one for a seat. Face-down cards are a stack, four bits to a card.
HAND, UP, DOWN, SLOTS = 0, 5, 10, 15
TURN, SEATS = 20, 21
HOLDING = 22  # a bit for each seat that still has cards
PILE = 23
TO_BEAT = 24
TOP, RUN = 25, 26  # the top rank, and how many of it lie in a row
IDLE, SKIPS = 27, 28
CHANCE_CARD = 29
WILD = 30  # the ranks that go on anything
BARRED = 31  # the ranks that nobody goes out on
TWO_AGAIN = 32
STOCK_SIZE = 33
STOCK = 34  # top card last
KNOWN = STOCK + 34  # five places: the part of a hand that everyone saw picked up
# How the seats are inclined to play, which is no part of the rules.
STYLE = KNOWN + 5  # five places
LUCK = STYLE + 5  # decides their whims. It is the world's own, so that every plan meets the same
SIZE = LUCK + 1

SEVEN, KING, ACE, TWO, TEN = 4, 9, 10, 11, 12
BEST = 0xFFF << 4 * ACE  # aces, twos and tens

# A move is a rank and how many of it to play, or one of these in place of the number.
DRAW, TAKE, FLIP, SKIP = 0, -1, -2, -3


def counts(cards: Iterable[Card]) -> int:
    return sum(1 << 4 * WORTH[card.rank] for card in cards)


@inner
def size(cards: int) -> int:
    pairs = (cards + (cards >> 4)) & 0x0F0F_0F0F_0F0F_0F0F
    return pairs * 0x0001_0101_0101_0101 >> 48 & 255


@inner
def how_many(cards: int, rank: int) -> int:
    return cards >> 4 * rank & 15


@inner
def ranks(cards: Held) -> Held:
    """One card of each rank among these."""
    return (cards | cards >> 1 | cards >> 2) & 0x1_1111_1111_1111


@inner
def shown(board: Board, seat: int) -> int:
    """The cards that everyone knows a seat to be playing from."""
    return board[KNOWN + seat] if board[HAND + seat] else board[UP + seat]


@inner
def cards_left(board: Board, seat: int) -> int:
    return size(board[HAND + seat] + board[UP + seat]) + board[SLOTS + seat]


@inner
def fitting(board: Board) -> int:
    """A mask of the ranks that go on the pile."""
    return -1 << 4 * board[TO_BEAT] | board[WILD]


@inner
def playable(board: Board) -> int:
    """The cards that the seat to move may play, short of one where it may not go out."""
    seat = board[TURN]
    hand, up = board[HAND + seat], board[UP + seat]
    cards = hand if hand else up
    if board[SLOTS + seat] == 0 and cards == hand + up and cards & board[BARRED]:
        last = 1 << (highest(cards) & ~3)
        if cards & (last - 1) == 0:
            cards -= last
    return cards & fitting(board)


@inner
def next_seat(board: Board) -> int:
    later = board[HOLDING] & -2 << board[TURN]
    return lowest(later if later else board[HOLDING])


@inner
def is_over(board: Board) -> bool:
    holding = board[HOLDING]
    return (
        (holding & (holding - 1) == 0)
        | (board[SKIPS] >= count(holding))
        | (board[IDLE] >= STALEMATE_MOVES)
    )


@inner
def has_lost(board: Board, seat: int) -> bool:
    most = 0
    for other in range(board[SEATS]):
        most = max(most, cards_left(board, other))
    return cards_left(board, seat) == most


@inner
def make(board: Board, rank: int, number: int) -> None:
    seat = board[TURN]
    board[IDLE] += 1
    board[SKIPS] = board[SKIPS] + 1 if number == SKIP else 0
    if number > 0:
        if board[HAND + seat]:
            board[HAND + seat] -= number << 4 * rank
            board[KNOWN + seat] -= min(number, how_many(board[KNOWN + seat], rank)) << 4 * rank
        else:
            board[UP + seat] -= number << 4 * rank
            board[IDLE] = 0
    elif number in (DRAW, FLIP):
        rank = _draw(board) if number == DRAW else _flip(board, seat)
        barred = how_many(board[BARRED], rank) > 0 and cards_left(board, seat) == 0
        number = 1 if how_many(fitting(board), rank) and not barred else TAKE
        board[PILE] += (number == TAKE) << 4 * rank
    burnt = False
    if number > 0:
        burnt = _lay(board, rank, number)
        while board[STOCK_SIZE] and size(board[HAND + seat]) < 3:
            board[HAND + seat] += 1 << 4 * _draw(board)
    elif number == TAKE:
        board[HAND + seat] += board[PILE]
        board[KNOWN + seat] += board[PILE]
        _clear(board)
    out = board[HAND + seat] | board[UP + seat] | board[SLOTS + seat] == 0
    if out or burnt:
        board[HOLDING] &= ~(out << seat)
        board[IDLE] = 0
    again = burnt or (number > 0 and rank == TWO and board[TWO_AGAIN] != 0)
    if out or not again:
        board[TURN] = next_seat(board)


@inner
def _draw(board: Board) -> int:
    board[STOCK_SIZE] -= 1
    board[IDLE] = 0
    return board[STOCK + board[STOCK_SIZE]]


@inner
def _flip(board: Board, seat: int) -> int:
    board[SLOTS + seat] -= 1
    board[IDLE] = 0
    return board[DOWN + seat] >> 4 * board[SLOTS + seat] & 15


@inner
def _lay(board: Board, rank: int, number: int) -> bool:
    """Whether the pile burns."""
    board[RUN] = number + board[RUN] * (board[TOP] == rank)
    board[TOP] = rank
    board[PILE] += number << 4 * rank
    if rank == TEN or board[RUN] >= 4:
        _clear(board)
        return True
    if rank != SEVEN or not how_many(board[WILD], SEVEN):
        board[TO_BEAT] = 0 if rank == TWO else rank
    return False


@inner
def _clear(board: Board) -> None:
    board[PILE] = board[TO_BEAT] = board[RUN] = 0
