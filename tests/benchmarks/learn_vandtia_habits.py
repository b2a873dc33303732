"""Learn the weights of Vändtia's habits, starting from none.

python -m tests.benchmarks.learn_vandtia_habits > new.py
mv new.py engine/vandtia/search/weights.py

Experts play at tables of every size, under every rule, among every style. At each choice all their
candidates are played out, and the weights move towards those that lose least (a policy gradient,
with Adam).
"""

import argparse
import sys
import textwrap

import numpy as np
from numba import njit

from engine.cards import DECK
from engine.games import GAMES
from engine.vandtia.search import habits, tree, worlds
from engine.vandtia.search.board import (
    DOWN,
    HAND,
    HOLDING,
    LUCK,
    SEATS,
    STOCK,
    STOCK_SIZE,
    STYLE,
    TURN,
    UP,
    has_lost,
    how_many,
    is_over,
    make,
    playable,
)
from engine.vandtia.search.playout import opening
from engine.vandtia.search.styles import EXPERT, SLIPS, WHIMSICAL
from engine.vandtia.search.usual import LUCKS, THINK, usual_move

VANDTIA = GAMES["vandtia"]
TABLE_SIZES = (2, 3, 4, 4, 4, 4, 5)
SWITCHED = 0.2  # of tables, for each rule
EXPERTS = 0.3  # of the other seats
# Lost rounds for one unit of liking. Above zero, it keeps close choices open to both sides.
WARMTH = 0.004


def tables(wanted, rng):
    """Boards with the rules and the seats, and no cards yet."""
    found = []
    for _ in range(wanted):
        switched = {o.name: o.default != (rng.random() < SWITCHED) for o in VANDTIA.declared}
        state = VANDTIA.deal(VANDTIA.options(switched), rng.choice(TABLE_SIZES), DECK, [])
        found.append(worlds.public_board(VANDTIA.view(state, None)))
    return np.array(found)


@njit
def dealt(table):
    board, deck = table.copy(), np.random.permutation(52) // 4
    for seat in range(board[SEATS]):
        six = np.sort(deck[9 * seat : 9 * seat + 6])
        for i in range(3):
            board[HAND + seat] += 1 << 4 * six[i]
            board[UP + seat] += 1 << 4 * six[3 + i]
            board[DOWN + seat] |= deck[9 * seat + 6 + i] << 4 * i
        style = EXPERT if np.random.random() < EXPERTS else np.random.randint(EXPERT)
        whims = WHIMSICAL if np.random.random() < 0.15 else SLIPS
        board[STYLE + seat] = style | whims if seat else EXPERT
    for place in range(board[STOCK_SIZE]):
        board[STOCK + place] = deck[51 - place]
    board[LUCK] = np.random.randint(1, LUCKS)
    rank, number = opening(board)
    make(board, rank, number)
    return board


@njit(_nrt=False)
def play_on(board, weights, no_tree, to_a_choice):
    """Until seat 0's fate is known, or else until it has a choice. Whether it has one."""
    while board[HOLDING] & 1 and not is_over(board):
        rank, number = usual_move(board)
        if number == THINK:
            if to_a_choice and board[TURN] == 0:
                return True
            rank, number, _ = tree.think(board, weights, no_tree, tree.NOWHERE)
        make(board, rank, number)
    return False


@njit
def learn_play(board, weights, no_tree, gradient):
    """Note the gradient of one choice, and make it as the weights incline."""
    cards, seen = playable(board), habits.glance(board)
    plays = [
        (rank, number)
        for rank in range(13)
        for number in range(1, how_many(cards, rank) + 1)
        if number == 1 or number == how_many(cards, rank)
    ]
    likings = np.array([habits.liking(board, seen, r, n, weights) for r, n in plays])
    chances = np.exp(likings - likings.max())
    chances /= chances.sum()
    regrets = WARMTH * likings
    for i, (rank, number) in enumerate(plays):
        trial = board.copy()
        make(trial, rank, number)
        play_on(trial, weights, no_tree, False)
        regrets[i] += has_lost(trial, 0)
    regrets -= (chances * regrets).sum()
    for i, (rank, number) in enumerate(plays):
        for cell in habits.cells(board, seen, rank, number):
            gradient[cell] -= chances[i] * regrets[i]
    rank, number = plays[np.argmax(likings + np.random.gumbel(0.0, 1.0, len(plays)))]
    make(board, rank, number)


@njit
def learn_rounds(tables, seed, weights, no_tree, gradient):
    np.random.seed(seed)
    lost = 0
    for table in tables:
        board = dealt(table)
        while play_on(board, weights, no_tree, True):
            learn_play(board, weights, no_tree, gradient)
        lost += has_lost(board, 0)
    return lost / len(tables)


def train(steps, rounds):
    weights, empty = np.zeros(habits.CELLS, np.float32), tables(rounds, np.random.default_rng(0))
    drift, spread, lost = np.zeros(habits.CELLS), np.zeros(habits.CELLS), []
    for step in range(1, steps + 1):
        gradient = np.zeros(habits.CELLS)
        lost.append(learn_rounds(empty, step, weights, tree.NO_TREE, gradient))
        drift += 0.2 * (gradient - drift)
        spread += max(0.01, 1 / step) * (gradient**2 - spread)
        # The constant keeps cells that are seldom seen from wandering.
        weights += 0.15 * (1.02 - step / steps) * drift / (np.sqrt(spread) + 0.2)
        if step % max(1, steps // 10) == 0:
            print(f"{step}/{steps}: lost {np.mean(lost):.1%}", file=sys.stderr)
            lost = []
    return weights


def as_module(weights):
    tenths = textwrap.fill(" ".join(str(round(10 * weight)) for weight in weights.tolist()), 100)
    return (
        '"""The weights for `habits.py`, learnt by tests/benchmarks/learn_vandtia_habits.py."""\n\n'
        f'TENTHS = """\n{tenths}\n"""'
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=600)
    parser.add_argument("--rounds", type=int, default=800, help="for each step")
    args = parser.parse_args()
    print(as_module(train(args.steps, args.rounds)))
