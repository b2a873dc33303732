"""Learn the weights of the Hearts playouts' habits by self-play, starting from none.

python -m tests.benchmarks.learn_hearts_habits > new.py && mv new.py engine/hearts/search/weights.py

At each choice of a deal, every candidate is played out to the end, and the weights move towards
those that cost least (a policy gradient, with Adam). The usual habits are learnt under the standard
rules, and then those for the jack of diamonds on top of them. `--only-jack` keeps the usual ones.
"""

import argparse
import sys
import textwrap

import numpy as np
from numba import njit

from engine.hearts.search import habits
from engine.hearts.search.board import (
    AT_STAKE,
    CARELESS,
    HAND,
    JACK,
    NOBODY,
    PLAYED,
    SHOOTING,
    SIZE,
    TAKER,
    TURN,
    empty_board,
    is_settled,
    play,
    playable,
    score,
    start,
)
from engine.hearts.search.outlook import NO_JACK, outlook, shortlist
from engine.hearts.search.playout import favourite, kept_after_passing, play_out, think_of_the_moon
from engine.hearts.search.weights import TENTHS
from engine.hearts.terms import terms_of
from engine.search.compiled import count, lowest

CARDS = np.array([16 * suit + rank for suit in range(4) for rank in range(13)])
# Points for one unit of liking. Above zero, it keeps close choices open to both sides.
WARMTH = 0.08
# Self-play alone sees too few moons to learn to shoot or to stop them.
PUSHED_TO_SHOOT = 0.1
CARELESS_TABLES = 0.15
# Points that going for the moon must promise. With none, seats learn to feint in most deals.
MOON_MARGIN = 2.5
USUAL, FOR_THE_JACK = slice(habits.JACK_COVER), slice(habits.JACK_COVER, None)


@njit(_nrt=False)
def cost(board, seat, weights):
    """The seat's score against the mean of the others', once the deal is played out."""
    play_out(board, weights)
    total = score(board, 0) + score(board, 1) + score(board, 2) + score(board, 3)
    return (4 * score(board, seat) - total) / 3


@njit
def learn(cells, costs, weights, gradient):
    """Note the gradient of one choice, and make it as the weights incline."""
    likings = np.zeros(len(costs))
    for i in range(len(costs)):
        for cell in cells[i]:
            likings[i] += weights[cell]
    chances = np.exp(likings - likings.max())
    chances /= chances.sum()
    regrets = costs + WARMTH * likings
    regrets -= (chances * regrets).sum()
    for i in range(len(costs)):
        for cell in cells[i]:
            gradient[cell] -= chances[i] * regrets[i]
    return np.argmax(likings + np.random.gumbel(0.0, 1.0, len(costs)))


@njit
def listed(cards):
    found = np.empty(count(cards), np.int64)
    for i in range(len(found)):
        found[i] = lowest(cards)
        cards &= cards - 1
    return found


@njit
def after_passing(board, offset, weights):
    after = board.copy()
    for seat in range(4):
        passed = board[HAND + seat] ^ kept_after_passing(board, board[HAND + seat], offset, weights)
        after[HAND + seat] ^= passed
        after[HAND + (seat + offset & 3)] ^= passed
    return after


@njit
def learn_pass(board, offset, weights, gradient):
    """Seat 0 learns, card by card; the deal goes on with everyone's usual pass."""
    dealt = hand = board[HAND]
    usual = after_passing(board, offset, weights)
    usually_kept = kept_after_passing(board, hand, offset, weights)
    while count(hand) > 10:
        cards = listed(hand)
        cells, costs = np.empty((len(cards), 5), np.int64), np.empty(len(cards))
        for i, card in enumerate(cards):
            cells[i] = (*habits.pass_cells(hand, card, offset), habits.jack_pass_cell(hand, card))
            changed = dealt & (
                usually_kept ^ kept_after_passing(board, hand ^ 1 << card, offset, weights)
            )
            trial = usual.copy()
            trial[HAND] ^= changed
            trial[HAND + offset] ^= changed
            start(trial)
            costs[i] = cost(trial, 0, weights)
        used = cells[:, : 5 if board[AT_STAKE] & JACK else 4]
        hand ^= 1 << cards[learn(used, costs, weights, gradient)]
    return usual


@njit
def learn_moon(board, seat, weights, gradient):
    shooting, modest = board.copy(), board.copy()
    shooting[SHOOTING] |= 1 << seat
    modest[SHOOTING] &= ~(1 << seat)
    # Play one card first, or the playout would think of the moon again at once.
    play(shooting, favourite(shooting, weights))
    play(modest, favourite(modest, weights))
    gain = cost(modest, seat, weights) - cost(shooting, seat, weights)
    liking = habits.moon_liking(board, seat, weights)
    chance = 1 / (1 + np.exp(-liking))
    step = chance * (1 - chance) * (gain - MOON_MARGIN - 4 * WARMTH * liking)
    gradient[habits.moon_stage_cell(board, seat)] += step
    if board[AT_STAKE] & JACK:
        gradient[habits.jack_moon_cell(board, seat)] += step
    for suit in range(4):
        for cell in habits.moon_cells(board, seat, suit):
            gradient[cell] += step


@njit
def learn_play(board, weights, gradient, prudence):
    seat, seen = board[TURN], outlook(board)
    cards = listed(shortlist(playable(board), seen))
    if len(cards) == 1 or board[CARELESS] >> seat & 1:
        return favourite(board, weights)
    cells, costs = np.empty((len(cards), 9), np.int64), np.empty(len(cards))
    trial = board.copy()
    for i, card in enumerate(cards):
        cells[i] = (*habits.play_cells(seen, card), *habits.jack_play_cells(seen, card))
        for place in range(SIZE):
            trial[place] = board[place]
        play(trial, card)
        costs[i] = cost(trial, seat, weights)
        if board[SHOOTING] >> seat & 1:
            # Judged by points from the start, a shooter would only learn to give up.
            costs[i] = prudence * costs[i] - (1 - prudence) * 26 * (trial[TAKER] == seat)
        elif trial[TAKER] == seat:
            # A modest seat must not learn to shoot by stealth, with nobody on guard.
            costs[i] = 0 if trial[SHOOTING] else 13
    return cards[learn(cells[:, : 5 if seen.jack == NO_JACK else 9], costs, weights, gradient)]


@njit
def learn_deals(empty, deals, seed, weights, gradient, prudence):
    np.random.seed(seed)
    moons = 0
    for number in range(deals):
        board = empty.copy()
        for i, card in enumerate(np.random.permutation(CARDS)):
            board[HAND + i % 4] |= 1 << card
        if number % 4:
            offset = number % 4
            # Passes are dear to learn from, so only every other one is.
            if number // 4 % 2:
                board = learn_pass(board, offset, weights, gradient)
            else:
                board = after_passing(board, offset, weights)
        start(board)
        think_of_the_moon(board, weights)
        likings = np.array([habits.moon_liking(board, seat, weights) for seat in range(4)])
        keenest = np.argmax(likings)
        if np.random.random() < CARELESS_TABLES:
            board[CARELESS] = 15 ^ 1 << keenest
        for seat in range(4):
            learn_moon(board, seat, weights, gradient)
        if np.random.random() < PUSHED_TO_SHOOT:
            board[SHOOTING] |= 1 << keenest
        while not is_settled(board):
            seat = board[TURN]
            leads = board[PLAYED] > 0 and board[PLAYED] & 3 == 0
            if leads and board[TAKER] in (NOBODY, seat) and not board[SHOOTING] >> seat & 1:
                learn_moon(board, seat, weights, gradient)
            think_of_the_moon(board, weights)
            play(board, learn_play(board, weights, gradient, prudence))
        moons += board[TAKER] < 4
    return moons / deals


def train(weights, steps, deals, jack):
    """Only the jack's part of the weights, or only the rest."""
    empty = np.array(empty_board(terms_of({"jack_of_diamonds": jack})))
    part = FOR_THE_JACK if jack else USUAL
    drift, spread = np.zeros(habits.CELLS), np.zeros(habits.CELLS)
    for step in range(1, steps + 1):
        done, gradient = step / steps, np.zeros(habits.CELLS)
        prudence = 0.5 if jack else min(0.5, max(0.0, 2 * done - 0.3))
        moons = learn_deals(empty, deals, step, weights, gradient, prudence)
        drift += 0.2 * (gradient - drift)
        spread += max(0.01, 1 / step) * (gradient**2 - spread)
        # The 1 keeps cells that are seldom seen from wandering.
        weights[part] += (0.12 * (1.02 - done) * drift / (np.sqrt(spread) + 1))[part]
        if step % max(1, steps // 20) == 0:
            print(f"{step}/{steps}: a moon in {moons:.1%} of deals", file=sys.stderr)


def as_module(weights):
    usual, jack = (
        textwrap.fill(" ".join(str(round(10 * weight)) for weight in weights[part].tolist()), 100)
        for part in (USUAL, FOR_THE_JACK)
    )
    return (
        '"""The weights for `habits.py`, written by tests/benchmarks/learn_hearts_habits.py."""\n\n'
        f'TENTHS = """\n{usual}\n"""\n\nJACK_TENTHS = """\n{jack}\n"""'
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1200)
    parser.add_argument("--deals", type=int, default=800, help="for each step")
    parser.add_argument("--only-jack", action="store_true")
    args = parser.parse_args()
    weights = np.zeros(habits.CELLS, np.float32)
    if args.only_jack:
        weights[USUAL] = np.array(TENTHS.split(), np.float32) / 10
    else:
        train(weights, args.steps, args.deals, jack=False)
    train(weights, args.steps, args.deals, jack=True)
    print(as_module(weights))
