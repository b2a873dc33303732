"""How a seat plays in a playout, from its own hand and the table.

A choice is described in a few ways, each of which names one cell of a table. The seat likes the
choice as much as those cells' weights add up to. `weights.py` holds them, learnt in self-play:
after any change here they must be learnt again.
"""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from engine.hearts.search.board import (
    ABOVE_QUEEN,
    BEST,
    CARELESS,
    DARING,
    DECK,
    HAND,
    HEARTS,
    LED,
    LIVE,
    PLAYED,
    POT,
    QUEEN,
    SHOOTING,
    SPADES,
    SPLIT,
    SUIT,
    TAKEN,
    TAKER,
    TURN,
    TWOS,
    VOIDS,
    WINNER,
    Board,
    bottoms,
    suit_of,
    tops,
)
from engine.search.compiled import Row, at, count, highest, inner, lowest

Weights = Row[float]

# What playing a card does. Shooting the moon and stopping one each have six more of their own.
LEAD, DUCK, OVERTAKE_SECOND, OVERTAKE_THIRD, TAKE, DISCARD = range(6)
SHOOT, STOP, ACTS = 6, 12, 18
GRIPS = ACTS * 3
# What sort of card it is.
PLAIN, HEART, SPADE_UNDER_QUEEN, SPADE_OVER_QUEEN, QUEENS_GUARD, THE_QUEEN = range(6)
SORTS = 6
# Where the queen is.
GONE, HELD, OUT = range(3)

_TABLE_SIZES = (
    ACTS * SORTS * 6 * 4,
    ACTS * SORTS * 5 * 3 * 2,
    3 * GRIPS * 2 * 6,
    3 * 3 * GRIPS * 3,
    3 * 3 * 4 * GRIPS,
    4 * 13 * 6,
    SORTS * 6 * 3 * 2,
    SORTS * 4 * 5 * 5,
    SORTS * 4,
    2 * 7 * 4 * 6,
    2 * 5 * 6,
    13 * 4 * 3,
)
# Where each table starts in the row of weights.
(
    HEIGHT,
    LENGTH,
    RISK,
    STAKE,
    EXITS,
    PASS_RANK,
    PASS_LENGTH,
    PASS_COVER,
    PASS_DIRECTION,
    MOON_LOSERS,
    MOON_WINNERS,
    MOON_STAGE,
    CELLS,
) = accumulate(_TABLE_SIZES, initial=0)


def _sort(card: int, queen: int) -> int:
    bit = 1 << card
    if not bit & SPADES or queen == GONE:
        return HEART if bit & HEARTS else PLAIN
    if queen == HELD:
        return THE_QUEEN if bit == QUEEN else QUEENS_GUARD
    return SPADE_OVER_QUEEN if bit > QUEEN else SPADE_UNDER_QUEEN


_SORT = np.array([_sort(card, queen) for queen in range(3) for card in range(64)], np.int8)


class Outlook(NamedTuple):
    """What is the same for every card that the seat might play."""

    hand: int
    others: int
    queen: int
    aim: int  # 0, SHOOT or STOP
    led: int  # no cards, for the leader
    winning: int  # the cards that beat the trick so far
    winning_act: int
    other_act: int  # of a card that does not follow suit
    voids: int  # suits that a seat yet to play has failed to follow
    stake: int
    exits: int


@inner
def outlook(board: Board) -> Outlook:
    seat, played, taker = board[TURN] & 3, board[PLAYED], board[TAKER]
    hand, place, shooting = board[HAND + seat], played & 3, board[SHOOTING]
    others = board[LIVE] ^ hand
    queen = HELD * (hand & QUEEN != 0) + OUT * (others & QUEEN != 0)
    led = board[LED] * (place != 0)
    # Good players read the table. That is put simply: a shooter is known by the first point.
    alarm = (shooting != 0) | (count(board[LIVE] & HEARTS) <= 6)
    stopping = alarm & (taker & 3 == taker) & (taker != seat) & (~board[CARELESS] >> seat & 1)
    # When stopping: the shooter is yet to play, beaten or winning. Else: whose moon is possible.
    shooter = (seat - taker & 3 <= place) * (1 + (board[WINNER] == taker))
    moon = shooter if stopping else (taker != SPLIT) + (taker == seat)
    pot = (board[POT] > 0) + (board[POT] >= 13)
    exits = min(count(hand & _under_all(others)), 3)
    stage = (played >= 12) + (played >= 28)
    return Outlook(
        hand,
        others,
        queen,
        SHOOT * (shooting >> seat & 1) + STOP * stopping,
        led,
        led & -1 << (board[BEST] & 63),
        # The first trick almost never holds points, so any card there is as safe as the last.
        TAKE if played < 4 else DUCK + place,
        DISCARD if place else LEAD,
        _voids_behind(board, seat, place),
        STAKE + (moon * 3 + pot) * GRIPS * 3,
        EXITS + ((queen * 3 + stage) * 4 + exits) * GRIPS,
    )


@inner
def shortlist(cards: int, seen: Outlook) -> int:
    """Of the playable cards, those worth a thought: a suit's ends, and the nearest to the best."""
    # Only a lead or a moon is a reason to part with a low card.
    low = DECK * ((seen.led == 0) | (seen.aim != 0))
    over = cards & (seen.winning | ABOVE_QUEEN & ~seen.led) & ~QUEEN
    under = cards & ~over & ~QUEEN
    cheapest = bottoms(over) & seen.led * (seen.winning_act != TAKE)
    return tops(under) | bottoms(under) & low | tops(over) | cheapest | cards & QUEEN


@inner
def play_cells(seen: Outlook, card: int) -> tuple[int, int, int, int, int]:
    mine, theirs = seen.hand & suit_of(card), seen.others & suit_of(card)
    out, above = count(theirs), count(theirs >> card)
    below = out - above
    act = seen.other_act + (DUCK - seen.other_act) * (seen.led >> card & 1)
    act += seen.aim + (seen.winning_act - DUCK) * (seen.winning >> card & 1)
    # How sure the card is to win: 0 under all that are out, 2 over them all.
    grip = act * 3 + max(2 * (above == 0), below > 0)
    sort = _SORT[seen.queen * 64 + card & 255]
    kind, costs = act * SORTS + sort, (sort == HEART) + 2 * (sort == THE_QUEEN)
    exposed = min(count(theirs & (mine ^ (mine - 1))), 2)
    risk = (seen.queen * GRIPS + grip) * 2 + (seen.voids >> card & 1)
    return (
        HEIGHT + (kind * 6 + min(below, 2 + (below >> 1), 5)) * 4 + min(above, 3),
        LENGTH + ((kind * 5 + min(count(mine), 5) - 1) * 3 + exposed) * 2 + (mine >> card == 1),
        RISK + risk * 6 + min((out + 1) >> 1, 5),
        seen.stake + grip * 3 + costs,
        seen.exits + grip,
    )


@inner
def pass_cells(hand: int, card: int, offset: int) -> tuple[int, int, int, int]:
    """Cards are passed one by one; `hand` is what is left."""
    bit, mine = 1 << card, hand & suit_of(card)
    sort = _SORT[(HELD if hand & QUEEN else OUT) * 64 + card]
    rank, length = card & 15, min(count(mine), 6) - 1
    cover, bottom = min(count(mine & (bit - 1)), 4), min(lowest(mine) & 15, 8) >> 1
    return (
        PASS_RANK + ((card >> 4) * 13 + rank) * 6 + length,
        PASS_LENGTH + ((sort * 6 + length) * 3 + 13 - count(hand)) * 2 + (mine >> card == 1),
        PASS_COVER + ((sort * 4 + max(rank - 1, 0) // 3) * 5 + cover) * 5 + bottom,
        PASS_DIRECTION + sort * 4 + offset,
    )


@inner
def moon_cells(board: Board, seat: int, suit: int) -> tuple[int, int]:
    """What one suit promises a seat that thinks of the moon."""
    hand = board[HAND + seat]
    mine, theirs = hand >> 16 * suit & SUIT, (board[LIVE] ^ hand) >> 16 * suit & SUIT
    length, out, heart = count(mine), count(theirs), suit == 2
    over_top, over_bottom = count(theirs >> highest(mine | 1)), count(theirs & -(mine & -mine))
    winners = count(mine >> highest(theirs | 1))
    shape = heart * 7 + min(length, 6)
    return (
        MOON_LOSERS + (shape * 4 + min(over_top, 3)) * 6 + min(over_bottom, 5),
        MOON_WINNERS + (heart * 5 + min(winners, 4)) * 6 + min((out + 1) >> 1, 5),
    )


@inner
def moon_stage_cell(board: Board, seat: int) -> int:
    taken = board[TAKEN + seat]
    hearts = min((count(HEARTS & ~board[LIVE]) + 2) // 3, 3)
    queen = 2 if taken >= 13 else board[HAND + seat] & QUEEN != 0
    return MOON_STAGE + ((board[PLAYED] >> 2) * 4 + hearts) * 3 + queen


@inner
def play_liking(seen: Outlook, card: int, weights: Weights) -> float:
    a, b, c, d, e = play_cells(seen, card)
    return at(weights, a) + at(weights, b) + at(weights, c) + at(weights, d) + at(weights, e)


@inner
def pass_liking(hand: int, card: int, offset: int, weights: Weights) -> float:
    a, b, c, d = pass_cells(hand, card, offset)
    return weights[a] + weights[b] + weights[c] + weights[d]


@inner
def moon_liking(board: Board, seat: int, weights: Weights) -> float:
    liking = weights[moon_stage_cell(board, seat)]
    for suit in range(4):
        a, b = moon_cells(board, seat, suit)
        liking += at(weights, a) + at(weights, b)
    return liking + board[DARING + seat]


@inner
def _voids_behind(board: Board, seat: int, place: int) -> int:
    first, second = board[VOIDS + (seat + 1 & 3)], board[VOIDS + (seat + 2 & 3)]
    third = board[VOIDS + (seat + 3 & 3)]
    return first * (place < 3) | second * (place < 2) | third * (place < 1)


@inner
def _under_all(others: int) -> int:
    """The cards that must lose if led: some of their suit are out, and all are higher."""
    under = ((others | TWOS << 13) - TWOS) & ~others & DECK
    return under & ~((under >> 12 & TWOS) * SUIT)
