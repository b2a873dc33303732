"""How a strong player plays at a glance, from its own cards and what everyone knows.

A play is described in a few ways, each of which names one cell of a table. The seat likes the play
as much as those cells' weights add up to. `weights.py` holds them, learnt by playing: after any
change here they must be learnt again.
"""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from engine.search.compiled import Row, at, count, highest, inner, lowest
from engine.vandtia.search.board import (
    BARRED,
    HAND,
    HOLDING,
    KNOWN,
    PILE,
    RUN,
    SEVEN,
    SLOTS,
    STOCK_SIZE,
    TEN,
    TO_BEAT,
    TOP,
    TURN,
    TWO,
    TWO_AGAIN,
    UP,
    WILD,
    Board,
    cards_left,
    how_many,
    next_seat,
    ranks,
    shown,
    size,
)
from engine.vandtia.search.weights import TENTHS

Weights = Row[float]
WEIGHTS = np.array(TENTHS.split(), np.float32) / 10

# What the next player can do about a play, with the cards that they are known to have.
BURNT, AGAIN, NOTHING, ONLY_WILD, THEIR_WORST, BETTER = range(6)

_TABLE_SIZES = (
    5 * 4 * 15 * 3,  # by the stage, the hand's length, the rank, how much of the set
    5 * 4 * 3 * 3 * 3,  # by the sort of card, and the seat's ranks under it, passed over, and left
    3 * 5 * 6 * 5,  # by how much the next player shows, their answer, the pile
    3 * 5 * 6 * 5,  # the same, by their cards left
    3 * 5 * 2 * 12,  # by the rank that their unseen cards must beat
    3 * 2 * 4 * 3 * 5,  # by the seat's answers to their cheapest reply and their highest
    3 * 2 * 4 * 5 * 3 * 4,  # by the way out: plain ranks left, wild cards left, the lowest
)
# Where each table starts in the row of weights.
RANK, PLACE, PRIZE, THREAT, HEIGHT, COMEBACK, WAY_OUT, CELLS = accumulate(_TABLE_SIZES, initial=0)

_PILES = np.digitize(np.arange(53), [1, 3, 6, 10])
_LENGTHS = np.digitize(np.arange(53), [1, 4, 8])
_LEFT = np.digitize(np.arange(53), [2, 3, 4, 7])
_SORTS = np.array([0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3])


class Glance(NamedTuple):
    """What is the same for every play of a turn."""

    stage: int  # a long stock, a short one; then four or more players, three, two
    phase: int  # a stock; none; none and two players
    pile: int
    theirs: int  # the next player's known cards
    showing: int  # they play blind, face up, from a known hand, with one card unseen, with more
    their_left: int


@inner
def glance(board: Board) -> Glance:
    after, players = next_seat(board), count(board[HOLDING])
    stage = 1 * (board[STOCK_SIZE] < 7) if board[STOCK_SIZE] else 6 - min(players, 4)
    unseen = size(board[HAND + after] - board[KNOWN + after])
    return Glance(
        stage,
        (stage > 1) + (stage > 3),
        at(_PILES, size(board[PILE])),
        shown(board, after),
        2 + min(unseen, 2) if board[HAND + after] else min(board[UP + after], 1),
        at(_LEFT, cards_left(board, after)),
    )


@inner
def cells(board: Board, seen: Glance, rank: int, number: int) -> tuple[int, ...]:
    seat, wild = board[TURN], board[WILD]
    hand, up = board[HAND + seat], board[UP + seat]
    source = hand if hand else up
    kept, held = source - (number << 4 * rank), hand + up - (number << 4 * rank)
    is_wild = wild >> 4 * rank & 1
    burns = (rank == TEN) | (number + board[RUN] * (board[TOP] == rank) >= 4)
    again = (rank == TWO) * board[TWO_AGAIN]
    bar = (board[TO_BEAT] * (rank == SEVEN) if is_wild else rank) * (1 - burns)

    # A two that keeps the turn and a seven that is not transparent are ranks of their own.
    kind = 13 if again else 14 if (rank == SEVEN) > is_wild else rank
    part = 2 if how_many(kept, rank) else min(number - 1, 1)
    sort = 3 if is_wild else at(_SORTS, rank)
    under = ranks(source) & ~wild & ((1 << 4 * (TEN if is_wild else rank)) - 1)
    place = min(count(under), 2) * 3 + min(count(under >> 4 * board[TO_BEAT]), 2)
    place = place * 3 + min(count(ranks(kept & ~wild) >> 4 * bar), 2)

    plain = seen.theirs & ~wild
    replies = plain & -1 << 4 * bar
    answer = ONLY_WILD if seen.theirs & wild else NOTHING
    answer = THEIR_WORST + (replies != plain) if replies else answer
    answer = BURNT if burns else AGAIN if again else answer
    facing = seen.phase * 5 + seen.showing
    height = bar if answer == NOTHING else 11

    then = kept if kept else held
    cheapest = lowest(replies) >> 2 if replies else bar
    dearest = highest(replies) >> 2 if replies else max(bar, 9)
    mine, cannot = then & ~wild, 1 + (then & wild == 0)
    comeback = (cannot * (mine >> 4 * cheapest == 0) if then else 3) * 3
    comeback += cannot * (mine >> 4 * dearest == 0)

    ending = (
        0 if board[SLOTS + seat] else 1 + (held & ~board[BARRED] == 0) + 2 * (not board[BARRED])
    )
    way_out = (seen.phase * 2 + (answer <= AGAIN)) * 4 + min(ending, 3)
    way_out = (way_out * 5 + min(count(ranks(held & ~wild)), 4)) * 3 + min(size(then & wild), 2)
    return (
        RANK + ((seen.stage * 4 + at(_LENGTHS, size(hand))) * 15 + kind) * 3 + part,
        PLACE + (seen.stage * 4 + sort) * 27 + place,
        PRIZE + (facing * 6 + answer) * 5 + seen.pile,
        THREAT + (facing * 6 + answer) * 5 + seen.their_left,
        HEIGHT + (facing * 2 + (seen.their_left < 2)) * 12 + height,
        COMEBACK + ((seen.phase * 2 + (answer <= NOTHING)) * 12 + comeback) * 5 + seen.pile,
        WAY_OUT + way_out * 4 + at(_SORTS, lowest(mine | 1 << 52) >> 2),
    )


@inner
def liking(board: Board, seen: Glance, rank: int, number: int, weights: Weights) -> float:
    total = 0.0
    for cell in cells(board, seen, rank, number):
        total += at(weights, cell)
    return total
