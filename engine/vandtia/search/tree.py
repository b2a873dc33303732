"""How an expert chooses in a playout: by habit, and by what came of the same choice before.

The tree has a row for each position that the searching seat has met, told apart by what that seat
can see and nothing else. So it finds plans several moves deep, but none that needs a hidden card.
"""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from engine.search.compiled import Row, inner, lowest
from engine.vandtia.search import habits
from engine.vandtia.search.board import (
    HAND,
    IDLE,
    KNOWN,
    PILE,
    RUN,
    SEATS,
    SLOTS,
    TO_BEAT,
    TURN,
    UP,
    Board,
    how_many,
    playable,
    size,
)

Tree = Row[int]
Rows = NDArray[np.int32]  # the same, as Python has it

# A row holds its position's key, and then tallies of playouts and of losses: one for the position
# and two for each rank, played whole or singly.
KEY, TOTAL, PLAYS = 0, 1, 3
ROW = PLAYS + 13 * 2 * 2
NOWHERE = -1
DEEPEST = 24  # choices of one playout
NO_TREE = np.zeros(0, np.int32)

# Before any playout, a play is supposed this much likelier to lose for each unit less of liking,
PREJUDICE = 0.03
# and that guess weighs as much as so many playouts.
FAITH = 4.0
CURIOSITY = 0.12  # about a play that has been tried less often than the others


def seedling(playouts: int) -> Rows:
    return np.zeros(playouts * ROW, np.int32)


@inner
def row_of(board: Board, tree: Tree) -> int:
    """Where the position of the seat to move is kept, unless another has taken the place."""
    key = _mixed(board[HAND + board[TURN]], board[PILE])
    key = _mixed(key, (board[IDLE] * 16 + board[TO_BEAT]) * 4 + board[RUN])
    for seat in range(board[SEATS]):
        key = _mixed(key, board[KNOWN + seat] * 64 + size(board[HAND + seat]))
        key = _mixed(key, board[UP + seat] * 4 + board[SLOTS + seat])
    row, mark = ((key & 0x7FFF_FFFF) * (len(tree) // ROW) >> 31) * ROW, key >> 33 | 1
    if not tree[row + KEY]:
        tree[row + KEY] = mark
    return row if tree[row + KEY] == mark else NOWHERE


@inner
def _mixed(key: int, more: int) -> int:
    key = (key ^ more) * 0x2545_F491_4F6C_DD1D
    return key ^ (key >> 32 & 0xFFFF_FFFF)


@inner
def think(board: Board, weights: habits.Weights, tree: Tree, row: int) -> tuple[int, int, int]:
    """The rank and number to play, and the place of that play's tally."""
    cards, seen = playable(board), habits.glance(board)
    visits = 0 if row == NOWHERE else tree[row + TOTAL]
    mean = tree[row + TOTAL + 1] / visits if visits else 0.0
    best, choice = -np.inf, (0, 0, 0)
    number = how_many(cards, lowest(cards) >> 2)
    while cards:
        rank = lowest(cards) >> 2
        tally = row + PLAYS + 4 * rank + 2 * (number == 1)
        worth = habits.liking(board, seen, rank, number, weights)
        if visits:
            tries, losses = tree[tally], tree[tally + 1]
            gain = mean * tries - losses + CURIOSITY * sqrt(visits)
            worth = (gain + PREJUDICE * FAITH * worth) / (tries + FAITH)
        if worth > best:
            best, choice = worth, (rank, number, tally)
        if number > 1:
            number = 1
        else:
            cards &= -16 << 4 * rank
            number = how_many(cards, lowest(cards | 1 << 52) >> 2)
    return choice
