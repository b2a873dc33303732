"""Play a round until a seat's fate is known, each seat in a style of its own."""

import numpy as np

from engine.search.compiled import Row, copy, inner, kernel, lowest
from engine.search.race import Ints
from engine.vandtia.search.board import (
    HAND,
    HOLDING,
    SEATS,
    SIZE,
    STYLE,
    TURN,
    UP,
    Board,
    cards_left,
    has_lost,
    how_many,
    is_over,
    make,
)
from engine.vandtia.search.habits import WEIGHTS, Weights
from engine.vandtia.search.tree import DEEPEST, NO_TREE, NOWHERE, TOTAL, Rows, Tree, row_of, think
from engine.vandtia.search.usual import THINK, usual_move

# A plan is a move, or while swapping the cards to lay face up in place of the rank.
# If it keeps the turn, it may name the next play too.
RANK, NUMBER, THEN_RANK, THEN_NUMBER = range(4)
SWAP, _AS_USUAL, _ASK = range(THINK - 1, THINK - 4, -1)

# How a playout went for the seat: it lost; the next player took the pile at once; it took the
# next; there was more to play after its own move.
LOST, FORCED, STUCK, WENT_ON = 1, 2, 4, 8


def outcomes(plans: Ints, worlds: Ints, seat: int, tree: Rows = NO_TREE) -> Ints:
    """A row for each plan, with a place for each world."""
    filled = np.empty((len(plans), len(worlds)), np.int64)
    scratch, path = np.empty(SIZE, np.int64), np.empty(2 * DEEPEST, np.int64)
    _try_plans(plans, worlds, seat, WEIGHTS, tree, scratch, path, filled)
    return filled


def picks(styles: list[int], boards: list[Ints]) -> Ints:
    """For each board, the cards that each of these styles would play there.

    It borrows the playouts' kernel, since one of its own would cost the compiler 4 MB.
    """
    questions = np.array([(style, _ASK) for style in styles], np.int64)
    return outcomes(questions, np.array(boards, np.int64).reshape(-1, SIZE), 0).T


@kernel
def _try_plans(
    plans: Row[Row[int]],
    worlds: Row[Board],
    seat: int,
    weights: Weights,
    tree: Tree,
    board: Board,
    path: Row[int],
    filled: Row[Row[int]],
) -> None:
    for w in range(len(worlds)):
        for p in range(len(plans)):
            plan = plans[p]
            copy(worlds[w], board)
            rank, number = plan[RANK], plan[NUMBER]
            if number == SWAP:
                board[HAND + seat] += board[UP + seat] - rank
                board[UP + seat] = rank
                rank, number = opening(board)
            elif number == _ASK:
                board[STYLE + board[TURN]], number = rank, _AS_USUAL
            then = plan[THEN_NUMBER] if len(plan) > THEN_NUMBER else 0
            outcome = replies = depth = 0
            is_first_round = is_plan = True
            is_in_tree = len(tree) > 0
            while True:
                mover = board[TURN]
                if number == _AS_USUAL:
                    rank, number = usual_move(board)
                if number == THINK:
                    row = row_of(board, tree) if is_in_tree and mover == seat else NOWHERE
                    rank, number, tally = think(board, weights, tree, row)
                    if row != NOWHERE:
                        path[depth], path[depth + 1], depth = row + TOTAL, tally, depth + 2
                        # The tree grows by one position a playout.
                        is_in_tree = tree[row + TOTAL] > 0 and depth < len(path)
                if plan[NUMBER] == _ASK:
                    outcome = number << 4 * rank
                    break
                held = cards_left(board, mover) if is_first_round else 0
                make(board, rank, number)
                if is_first_round and not is_plan:
                    took = cards_left(board, mover) > held
                    outcome |= took * (STUCK if mover == seat else FORCED * (replies == 0))
                    is_first_round = mover != seat or not (replies or took)
                    replies += mover != seat
                is_plan = False
                if is_over(board) or not board[HOLDING] >> seat & 1:
                    outcome |= has_lost(board, seat)
                    break
                outcome |= WENT_ON
                number = _AS_USUAL
                if then:
                    rank, number, then = plan[THEN_RANK], then, 0
            filled[p][w] = outcome
            for step in range(depth):
                tree[path[step]] += 1
                tree[path[step] + 1] += outcome & LOST


@inner
def opening(board: Board) -> tuple[int, int]:
    board[TURN] = 0
    for seat in range(board[SEATS]):
        if lowest(board[HAND + seat]) >> 2 < lowest(board[HAND + board[TURN]]) >> 2:
            board[TURN] = seat
    hand = board[HAND + board[TURN]]
    return lowest(hand) >> 2, how_many(hand, lowest(hand) >> 2)
