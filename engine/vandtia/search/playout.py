"""Play a round until a seat's fate is known, the others following the tips."""

from engine.search.compiled import Row, copy, highest, inner, kernel, lowest
from engine.vandtia.search.board import (
    BARRED_LAST,
    CHANCE_CARD,
    DRAW,
    FLIP,
    HAND,
    HOLDING,
    KING,
    PILE,
    SEATS,
    SKIP,
    SLOTS,
    STOCK_SIZE,
    TAKE,
    TURN,
    TWO,
    UP,
    WILD,
    Board,
    has_lost,
    how_many,
    is_over,
    make,
    next_seat,
    playable,
)

# A plan is a move, or while swapping the cards to lay face up in place of the rank.
RANK, NUMBER = range(2)
SWAP = -4


@kernel
def try_plans(
    plans: Row[Row[int]], worlds: Row[Board], seat: int, board: Board, losses: Row[float]
) -> None:
    """Add up how often each plan loses. `board` is scratch."""
    for w in range(len(worlds)):
        for p in range(len(plans)):
            copy(worlds[w], board)
            rank, number = plans[p][RANK], plans[p][NUMBER]
            if number == SWAP:
                board[HAND + seat] += board[UP + seat] - rank
                board[UP + seat] = rank
                rank, number = _opening(board)
            while True:
                make(board, rank, number)
                if is_over(board) or not board[HOLDING] >> seat & 1:
                    break
                rank, number = usual_move(board, board[TURN] == seat)
            losses[p] += has_lost(board, seat)


@inner
def _opening(board: Board) -> tuple[int, int]:
    board[TURN] = 0
    for seat in range(board[SEATS]):
        if lowest(board[HAND + seat]) >> 2 < lowest(board[HAND + board[TURN]]) >> 2:
            board[TURN] = seat
    hand = board[HAND + board[TURN]]
    return lowest(hand) >> 2, how_many(hand, lowest(hand) >> 2)


@inner
def usual_move(board: Board, shrewd: bool) -> tuple[int, int]:
    seat, cards = board[TURN], playable(board)
    held = board[HAND + seat] + board[UP + seat]
    if not cards:
        if not held:
            return 0, FLIP
        if not board[PILE]:
            return 0, SKIP
        return 0, DRAW if board[STOCK_SIZE] and board[CHANCE_CARD] else TAKE
    if shrewd and board[SLOTS + seat]:
        return _shrewd_play(board, cards)
    rank = lowest(cards) >> 2
    number = 1 if rank >= TWO else how_many(cards, rank)
    ordinary = held & ~BARRED_LAST
    if not board[SLOTS + seat] and ordinary == number << 4 * rank != held:
        # Keep a card to go out on.
        if not cards & BARRED_LAST:
            return rank, max(number - 1, 1)
        rank = lowest(cards & BARRED_LAST) >> 2
        number = 1 if rank >= TWO else how_many(cards, rank)
    return rank, number


@inner
def _shrewd_play(board: Board, cards: int) -> tuple[int, int]:
    """Beyond the tips: save what goes on anything, and play over the next seat's face-up cards."""
    plain, after = cards & ~board[WILD], next_seat(board)
    modest = plain & ~BARRED_LAST
    rank = lowest(modest if modest else cards) >> 2
    theirs = board[UP + after]
    if theirs and not board[HAND + after] and not theirs & board[WILD]:
        over = plain & -16 << (highest(theirs) & ~3)
        rank = lowest(over) >> 2 if over else rank
    precious = rank >= KING or how_many(board[WILD], rank)
    return rank, 1 if precious else how_many(cards, rank)
