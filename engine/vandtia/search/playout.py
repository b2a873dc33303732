"""Play a round until a seat's fate is known, each seat in a style of its own."""

from engine.search.compiled import Row, copy, highest, inner, kernel, lowest
from engine.vandtia.search.board import (
    BARRED_LAST,
    CHANCE_CARD,
    DRAW,
    FLIP,
    HAND,
    HOLDING,
    KING,
    LUCK,
    PILE,
    RUN,
    SEATS,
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
    has_lost,
    how_many,
    is_over,
    make,
    next_seat,
    playable,
    size,
)
from engine.vandtia.search.styles import ATTACKS, BURNS, SAVES, SPLITS, WHIMSICAL

# A plan is a move, or while swapping the cards to lay face up in place of the rank.
# After a burn it may name the next play too.
RANK, NUMBER, THEN_RANK, THEN_NUMBER = range(4)
SWAP = -4
LUCKS = 2**31 - 1
# Of a hundred plays. With none, an ending whose cards are known has one course, which is won or
# lost by accidents of style that a thinking player would step round.
WHIMS = 40

# How a playout went for the seat: it lost; the next player took the pile at once; it took the
# next; there was more to play after its own move.
LOST, FORCED, STUCK, WENT_ON = 1, 2, 4, 8


@kernel
def try_plans(
    plans: Row[Row[int]], worlds: Row[Board], seat: int, board: Board, outcomes: Row[Row[int]]
) -> None:
    """Fill in `outcomes[plan][world]`. `board` is scratch."""
    for w in range(len(worlds)):
        for p in range(len(plans)):
            copy(worlds[w], board)
            rank, number = plans[p][RANK], plans[p][NUMBER]
            if number == SWAP:
                board[HAND + seat] += board[UP + seat] - rank
                board[UP + seat] = rank
                rank, number = _opening(board)
            then = plans[p][THEN_NUMBER] if len(plans[p]) > THEN_NUMBER else 0
            outcome = replies = 0
            is_first_round = True
            while True:
                mover = board[TURN]
                held = cards_left(board, mover) if is_first_round else 0
                make(board, rank, number)
                if is_first_round and (replies or mover != seat):
                    took = cards_left(board, mover) > held
                    outcome |= took * (STUCK if mover == seat else FORCED * (replies == 0))
                    is_first_round, replies = mover != seat, replies + 1
                if is_over(board) or not board[HOLDING] >> seat & 1:
                    break
                outcome |= WENT_ON
                if then:
                    rank, number, then = plans[p][THEN_RANK], then, 0
                else:
                    rank, number = usual_move(board)
            outcomes[p][w] = outcome | has_lost(board, seat)


@inner
def _opening(board: Board) -> tuple[int, int]:
    board[TURN] = 0
    for seat in range(board[SEATS]):
        if lowest(board[HAND + seat]) >> 2 < lowest(board[HAND + board[TURN]]) >> 2:
            board[TURN] = seat
    hand = board[HAND + board[TURN]]
    return lowest(hand) >> 2, how_many(hand, lowest(hand) >> 2)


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
    style = board[STYLE + seat]
    if style & WHIMSICAL and _roll(board, 100) < WHIMS:
        rank, number = _on_a_whim(board, cards)
    else:
        rank, number = _in_style(board, cards, style)
    ordinary = held & ~BARRED_LAST
    if not board[SLOTS + seat] and ordinary == number << 4 * rank != held:
        # Keep a card to go out on.
        if not cards & BARRED_LAST:
            return rank, max(number - 1, 1)
        rank = lowest(cards & BARRED_LAST) >> 2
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
    modest, theirs = plain & ~BARRED_LAST, board[UP + after]
    rank = lowest(modest if modest and style & SAVES else cards) >> 2
    if style & ATTACKS and theirs and not board[HAND + after] and not theirs & board[WILD]:
        over = plain & -16 << (highest(theirs) & ~3)
        rank = lowest(over) >> 2 if over else rank
    singly = rank >= TWO or (style & SPLITS and _is_dear(board, rank))
    return rank, 1 if singly else how_many(cards, rank)


@inner
def _is_dear(board: Board, rank: int) -> bool:
    return rank >= KING or how_many(board[WILD], rank) > 0
