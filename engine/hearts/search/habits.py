"""How a seat plays in a playout, from its own hand and the table.

A choice is described in a few ways, each of which names one cell of a table. The seat likes the
choice as much as those cells' weights add up to. `weights.py` holds them, learnt in self-play:
after any change here they must be learnt again.
"""

from itertools import accumulate

import numpy as np

from engine.hearts.search.board import (
    ABOVE_JACK,
    AT_STAKE,
    DARING,
    DIAMONDS,
    HAND,
    HEARTS,
    JACK,
    LIVE,
    PLAYED,
    QUEEN,
    SPADES,
    SUIT,
    TAKEN,
    UNDER_JACK,
    Board,
    suit_of,
)
from engine.hearts.search.outlook import (
    ACTS,
    DUCK,
    GONE,
    HELD,
    JACK_LIES,
    NO_JACK,
    OUT,
    Outlook,
    jack_for,
)
from engine.search.compiled import Row, at, count, highest, inner, lowest

Weights = Row[float]

# How sure a card is to win, for each act.
GRIPS = ACTS * 3
# What sort of card it is.
PLAIN, HEART, SPADE_UNDER_QUEEN, SPADE_OVER_QUEEN, QUEENS_GUARD, THE_QUEEN = range(6)
SORTS = 6

_TABLE_SIZES = (
    ACTS * SORTS * 6 * 4,  # by the others' cards below it, and above it
    ACTS * SORTS * 5 * 3 * 2,  # by the suit's length, the cards under its lowest, being its top
    3 * GRIPS * 2 * 6,  # by the queen, a void behind, how many of the suit are out
    3 * 3 * GRIPS * 3,  # by the moon, the pot, the card's own points
    3 * 3 * 4 * GRIPS,  # by the queen, the stage, the exits
    4 * 13 * 6,  # passing: by suit, rank, length
    SORTS * 6 * 3 * 2,  # by length, cards passed already, being the top
    SORTS * 4 * 5 * 5,  # by rank, own cards below it, the lowest of them
    SORTS * 4,  # by direction
    2 * 7 * 4 * 6,  # the moon, hearts apart: by length, the cards over its top, and its bottom
    2 * 5 * 6,  # by sure winners, how many of the suit are out
    13 * 4 * 3,  # by the trick, hearts gone, the queen held or taken
    # The rest come on top of those while the jack of diamonds is to be won.
    3 * 4 * 6 * 4 * 3,  # by where it is, the diamonds over it that are out, and those held
    3 * 4 * 6 * 4 * 4,  # by where it is, the diamonds under it that are held, how many are out
    5 * 3 * 3 * 6 * 3,  # by the prospect of it, the queen, the stage
    5 * 3 * GRIPS,  # by the prospect of it, the pot
    2 * 4 * 7 * 6,  # passing: by holding it, those over it, the card, its suit's length
    5,  # the moon: by the prospect of it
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
    JACK_COVER,
    JACK_GUARDS,
    JACK_ENTRY,
    JACK_STAKE,
    JACK_PASS,
    JACK_MOON,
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


@inner
def _act_and_grip(seen: Outlook, card: int) -> tuple[int, int]:
    theirs = seen.others & suit_of(card)
    act = seen.other_act + (DUCK - seen.other_act) * (seen.led >> card & 1)
    act += seen.aim + (seen.winning_act - DUCK) * (seen.winning >> card & 1)
    # How sure the card is to win: 0 under all that are out, 2 over them all.
    return act, act * 3 + max(2 * (theirs >> card == 0), theirs & (1 << card) - 1 != 0)


@inner
def play_cells(seen: Outlook, card: int) -> tuple[int, int, int, int, int]:
    mine, theirs = seen.hand & suit_of(card), seen.others & suit_of(card)
    out, above = count(theirs), count(theirs >> card)
    below = out - above
    act, grip = _act_and_grip(seen, card)
    sort = _SORT[seen.queen * 64 + card & 255]
    kind, costs = act * SORTS + sort, (sort == HEART) + 2 * (sort == THE_QUEEN)
    exposed = min(count(theirs & (mine ^ (mine - 1))), 2)
    risk = (seen.queen * GRIPS + grip) * 2 + (seen.voids >> card & 1)
    return (
        HEIGHT + (kind * 6 + min(below, 2 + (below >> 1), 5)) * 4 + min(above, 3),
        LENGTH + ((kind * 5 + min(count(mine), 5) - 1) * 3 + exposed) * 2 + (mine >> card == 1),
        RISK + risk * 6 + min((out + 1) >> 1, 5),
        STAKE + ((seen.moon * 3 + seen.pot) * GRIPS + grip) * 3 + costs,
        EXITS + ((seen.queen * 3 + seen.stage) * 4 + seen.exits) * GRIPS + grip,
    )


@inner
def jack_play_cells(seen: Outlook, card: int) -> tuple[int, int, int, int]:
    act, grip = _act_and_grip(seen, card)
    hand, others, bit, prospect = seen.hand, seen.others, 1 << card, seen.jack - JACK_LIES
    # 0 of another suit, 1 under the jack, 2 the jack, 3 over it.
    sort = (bit & DIAMONDS != 0) * (1 + (bit >= JACK) + (bit > JACK))
    kind = ((prospect + 1 >> 1) * 4 + sort) * 6 + act - seen.aim
    guards, out = min(count(hand & UNDER_JACK), 3), min(count(others & DIAMONDS) + 1 >> 1, 4)
    return (
        JACK_COVER + (kind * 4 + count(others & ABOVE_JACK)) * 3 + min(count(hand & ABOVE_JACK), 2),
        JACK_GUARDS + (kind * 4 + guards) * 4 + max(out - 1, 0),
        JACK_ENTRY + ((prospect * 3 + seen.queen) * 3 + seen.stage) * 18 + grip - 3 * seen.aim,
        JACK_STAKE + (prospect * 3 + seen.pot) * GRIPS + grip,
    )


@inner
def jack_pass_cell(hand: int, card: int) -> int:
    # 0 a low card of another suit, 1 a high one; 2 any diamond under the jack, and on to the ace.
    sort = max(card & 15, 8) - 6 if DIAMONDS >> card & 1 else card & 15 > 9
    holding = (hand & JACK != 0) * 4 + count(hand & ABOVE_JACK)
    return JACK_PASS + (holding * 7 + sort) * 6 + min(count(hand & suit_of(card)), 6) - 1


@inner
def jack_moon_cell(board: Board, seat: int) -> int:
    hand = board[HAND + seat]
    return JACK_MOON + jack_for(hand, board[LIVE] ^ hand) - JACK_LIES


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
    liking = at(weights, a) + at(weights, b) + at(weights, c) + at(weights, d) + at(weights, e)
    if seen.jack != NO_JACK:
        a, b, c, d = jack_play_cells(seen, card)
        liking += at(weights, a) + at(weights, b) + at(weights, c) + at(weights, d)
    return liking


@inner
def pass_liking(board: Board, hand: int, card: int, offset: int, weights: Weights) -> float:
    a, b, c, d = pass_cells(hand, card, offset)
    liking = weights[a] + weights[b] + weights[c] + weights[d]
    return liking + weights[jack_pass_cell(hand, card)] if board[AT_STAKE] & JACK else liking


@inner
def moon_liking(board: Board, seat: int, weights: Weights) -> float:
    liking = weights[moon_stage_cell(board, seat)]
    for suit in range(4):
        a, b = moon_cells(board, seat, suit)
        liking += at(weights, a) + at(weights, b)
    if board[AT_STAKE] & JACK:
        liking += weights[jack_moon_cell(board, seat)]
    return liking + board[DARING + seat]
