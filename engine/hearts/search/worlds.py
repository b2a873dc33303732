"""Worlds: the hidden cards dealt out in ways that agree with all a seat has seen."""

from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.hearts.search.board import (
    DARING,
    DECK,
    HAND,
    HEARTS,
    POINTS,
    SHOOTING,
    STEADY,
    SUIT,
    TURN,
    WHIMS,
    Board,
    bits,
    empty_board,
    number,
    play,
    playable,
    start,
)
from engine.hearts.search.habits import Weights, play_liking
from engine.hearts.search.outlook import outlook, shortlist
from engine.hearts.search.playout import kept_after_passing, think_of_the_moon
from engine.hearts.tricks import PLAYERS, breaks_hearts, points
from engine.hearts.view import HeartsView
from engine.search.compiled import Row, count, inner, kernel, lowest
from engine.search.race import Ints

# Real players have other habits than ours, so what they did is weak evidence: likings are
# scaled down, and any card may be a whim.
TRUST = 0.12
WHIM = 0.4
OFF_THE_SHORTLIST = 0.3
# Added to an opponent's liking for the moon.
DARING_A_HEART = 3


class Company(NamedTuple):
    """How the seats are supposed to play on."""

    tosses: int  # a play is a whim if so many coins all come up heads
    is_seat_steady: bool  # and has no whims
    least_daring: int


# To choose a move by. With fewer whims the search would count on the others playing as it does.
ANYONE = Company(tosses=1, is_seat_steady=True, least_daring=-10)
# To give figures by. Among weaker players than itself a seat's chances would look too good.
REGULARS = Company(tosses=3, is_seat_steady=False, least_daring=0)


def sample(
    view: HeartsView,
    wanted: int,
    tried: int,
    weights: Weights,
    rng: np.random.Generator,
    company: Company = ANYONE,
) -> Ints:
    """Boards at the seat's turn: of those tried, the ones that best explain the others' play."""
    assert view.seat is not None
    tried = wanted if view.passing else tried
    known, may_hold = _knowledge(view)
    worlds = np.tile(np.array(empty_board(view.terms), np.int64), (tried, 1))
    worlds[:, HAND : HAND + PLAYERS] = known
    worlds[:, DARING : DARING + PLAYERS] = _daring(view, tried, company.least_daring, rng)
    # The cards with the fewest places to go are dealt first.
    hidden = sorted(
        (card for card in range(64) if (DECK & ~sum(known)) >> card & 1),
        key=lambda card: sum(cards >> card & 1 for cards in may_hold),
    )
    history = [number(card) for trick in (*view.tricks, view.trick) for card in trick.cards]
    chances = np.ones(tried)
    _imagine(
        worlds,
        np.array(hidden, np.int64),
        np.array(may_hold, np.int64),
        rng.random((tried, len(hidden)), np.float32),
        view.seat,
        view.pass_offset if view.passing else 0,
        np.array(history, np.int64),
        weights,
        chances,
    )
    drawn: Ints = worlds[_draw(chances, wanted, rng)]
    drawn[:, WHIMS] = np.bitwise_and.reduce(rng.integers(1 << 52, size=(company.tosses, wanted)))
    drawn[:, STEADY] = company.is_seat_steady << view.seat
    return drawn


def _knowledge(view: HeartsView) -> tuple[list[int], list[int]]:
    """The cards each seat is known to have held after the passing, and what else it may hold."""
    assert view.seat is not None
    known, may_hold = [0] * PLAYERS, [DECK] * PLAYERS
    known[view.seat], may_hold[view.seat] = bits(view.hand), 0
    known[(view.seat + view.pass_offset) % PLAYERS] |= bits(view.passed)
    broken = False
    for index, trick in enumerate((*view.tricks, view.trick)):
        for place, (seat, card) in enumerate(trick.plays):
            known[seat] |= 1 << number(card)
            suit = SUIT << 16 * trick.cards[0].suit
            if not suit >> number(card) & 1:
                may_hold[seat] &= ~suit
                if index == 0 and points(card) and not view.terms.first_trick_points:
                    may_hold[seat] &= POINTS
            if place == 0 and not broken and HEARTS >> number(card) & 1:
                may_hold[seat] &= HEARTS
            broken = broken or breaks_hearts(card, view.terms)
    return known, may_hold


def _daring(view: HeartsView, worlds: int, least: int, rng: np.random.Generator) -> Ints:
    """Most people want a better hand for the moon than we do; not so a gatherer of hearts."""
    daring = rng.integers(least, 1, (worlds, PLAYERS))
    for seat, taken in enumerate(view.taken):
        if taken == sum(view.taken):
            daring[:, seat] += DARING_A_HEART * max(0, taken % 13 - 2)
    daring[:, view.seat] = 0
    return daring


def _draw(chances: NDArray[np.float64], wanted: int, rng: np.random.Generator) -> Ints:
    """Evenly spaced draws, which repeat a world no more often than its chance demands."""
    ladder = np.cumsum(chances)
    rungs = (rng.permutation(wanted) + 0.5) * ladder[-1] / wanted
    return np.asarray(np.searchsorted(ladder, rungs))


@kernel
def _imagine(
    worlds: Row[Board],
    hidden: Row[int],
    may_hold: Row[int],
    luck: Row[Row[float]],
    seat: int,
    offset: int,
    history: Row[int],
    weights: Weights,
    chances: Row[float],
) -> None:
    """Deal each world; then make the others' passes, or replay the deal and weigh its plays."""
    for w in range(len(worlds)):
        board = worlds[w]
        _deal(board, hidden, may_hold, luck[w])
        if offset:
            _pass_for_others(board, seat, offset, weights)
            continue
        start(board)
        for i in range(len(history)):
            think_of_the_moon(board, weights)
            if board[TURN] != seat:
                chances[w] *= _chance_of(history[i], board, weights)
            play(board, history[i])
        # Whether the seat itself goes for the moon is for its search to say.
        board[SHOOTING] &= ~(1 << seat)


@inner
def _deal(board: Board, hidden: Row[int], may_hold: Row[int], luck: Row[float]) -> None:
    undealt = DECK ^ (board[HAND] | board[HAND + 1] | board[HAND + 2] | board[HAND + 3])
    for i in range(len(hidden)):
        card, needy = hidden[i], -1
        # Each free place in a hand that may hold the card is as likely as any other.
        places = ladder = 0
        for seat in range(4):
            room = (13 - count(board[HAND + seat])) * (may_hold[seat] >> card & 1)
            places += room
            ladder |= places << 8 * seat
            # A seat that needs every card it may still get must have this one.
            needy = seat if (room > 0) & (room == count(undealt & may_hold[seat])) else needy
        place, holder = int(luck[i] * places), 0
        for seat in range(3):
            holder += place >= ladder >> 8 * seat & 255
        board[HAND + (holder if needy < 0 else needy)] |= 1 << card
        undealt ^= 1 << card


@inner
def _pass_for_others(board: Board, seat: int, offset: int, weights: Weights) -> None:
    dealt = board[HAND], board[HAND + 1], board[HAND + 2], board[HAND + 3]
    for other in range(4):
        if other != seat:
            passed = dealt[other] ^ kept_after_passing(board, dealt[other], offset, weights)
            board[HAND + other] ^= passed
            board[HAND + (other + offset & 3)] ^= passed


@inner
def _chance_of(played: int, board: Board, weights: Weights) -> float:
    """How likely the seat to move was to play this card, holding what it holds in this world."""
    allowed, seen = playable(board), outlook(board)
    usual = shortlist(allowed, seen)
    cards, own, total = usual | 1 << played, 1.0, 1.0
    if count(cards) > 1:
        total = 0.0
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            pull = exp(TRUST * play_liking(seen, card, weights))
            pull *= 1.0 if usual >> card & 1 else OFF_THE_SHORTLIST
            own = pull if card == played else own
            total += pull
    return (1 - WHIM) * own / total + WHIM / count(allowed)
