"""The move that a seat makes in a playout, in its own style."""

from engine.search.compiled import highest, inner, lowest
from engine.vandtia.search.board import (
    ACE,
    BARRED,
    BEST,
    CHANCE_CARD,
    DRAW,
    FLIP,
    HAND,
    KING,
    KNOWN,
    LUCK,
    PILE,
    RUN,
    SKIP,
    SLOTS,
    STOCK_SIZE,
    STYLE,
    TAKE,
    TOP,
    TURN,
    TWO,
    UP,
    WILD,
    Board,
    cards_left,
    how_many,
    next_seat,
    playable,
    shown,
    size,
)
from engine.vandtia.search.styles import (
    ATTACKS,
    BURNS,
    EXPERT,
    FEW_WHIMS,
    HOARDS,
    HUNTS,
    MANY_WHIMS,
    PRESSES,
    SAVES,
    SLIPS,
    SPLITS,
    WHIMSICAL,
)

LUCKS = 2**31 - 1
# In place of a number of cards: the seat has a choice, and makes it as an expert.
THINK = SKIP - 1


@inner
def usual_move(board: Board) -> tuple[int, int]:
    seat, cards = board[TURN], playable(board)
    held = board[HAND + seat] + board[UP + seat]
    if not cards:
        if not held:
            return 0, FLIP
        if not board[PILE]:
            return 0, SKIP
        return 0, DRAW if board[STOCK_SIZE] and board[CHANCE_CARD] else TAKE
    rank = lowest(cards) >> 2
    if rank >= ACE and how_many(cards, rank) == cards_left(board, seat):
        return rank, how_many(cards, rank)
    style = board[STYLE + seat]
    whims = MANY_WHIMS if style & WHIMSICAL else FEW_WHIMS
    if style & (WHIMSICAL | SLIPS) and _roll(board, 100) < whims:
        rank, number = _on_a_whim(board, cards)
    elif style & EXPERT:
        is_plain = cards == 1 << 4 * rank or how_many(cards, rank) == cards_left(board, seat)
        return rank, how_many(cards, rank) if is_plain else THINK
    else:
        rank, number = _in_style(board, cards, style)
    ordinary = held & ~board[BARRED]
    if not board[SLOTS + seat] and ordinary == number << 4 * rank != held:
        # Keep a card to go out on.
        if not cards & board[BARRED]:
            return rank, number - (number > 1)
        rank = lowest(cards & board[BARRED]) >> 2
        number = 1 if rank >= TWO else how_many(cards, rank)
    return rank, number


@inner
def _roll(board: Board, sides: int) -> int:
    # Park and Miller's generator.
    board[LUCK] = board[LUCK] * 48_271 % LUCKS
    return board[LUCK] * sides >> 31


@inner
def _on_a_whim(board: Board, cards: int) -> tuple[int, int]:
    """Any card, and with it the rest of its rank unless they are dear."""
    rest = cards
    for _ in range(_roll(board, size(cards))):
        rest -= 1 << (lowest(rest) & ~3)
    rank = lowest(rest) >> 2
    return rank, 1 if _is_dear(board, rank) else how_many(cards, rank)


@inner
def _in_style(board: Board, cards: int, style: int) -> tuple[int, int]:
    plain, after, top = cards & ~board[WILD], next_seat(board), board[TOP]
    if style & BURNS and board[RUN] + how_many(cards, top) >= 4 and top < TWO:
        return top, how_many(cards, top)
    modest = plain if style & HOARDS else plain & ~BEST
    rank = lowest(modest if modest and style & SAVES else cards) >> 2
    hand, theirs = board[HAND + after], shown(board, after)
    is_exposed = (
        style & HUNTS and size(hand - board[KNOWN + after]) < 2 if hand else style & ATTACKS
    )
    if is_exposed and theirs and not theirs & board[WILD]:
        over = plain & -16 << (highest(theirs) & ~3)
        rank = lowest(over) >> 2 if over else rank
    elif style & PRESSES and plain and not hand | theirs:
        rank = highest(plain) >> 2
    singly = rank >= TWO or (style & SPLITS and _is_dear(board, rank))
    return rank, 1 if singly else how_many(cards, rank)


@inner
def _is_dear(board: Board, rank: int) -> bool:
    return rank >= KING or how_many(board[WILD], rank) > 0
