"""Hearts playouts a second: the club's, beside open-spiel's driven from Python.

python -m tests.benchmarks.playout_speed

All start at the first lead of a deal without passing. With random cards, the club's compiled rules
do the same job as open-spiel. With habits they are the search's own, which weigh every choice.
"""

import random
import time
from statistics import median

import numpy as np
from numba import njit

from engine.cards import DECK
from engine.games import GAMES
from engine.hearts.search import player, playout, worlds
from engine.hearts.search.board import PLAYED, SIZE, TWO_OF_CLUBS, play, playable, score
from engine.hearts.terms import terms_of
from engine.search.compiled import count, lowest
from tests.benchmarks.ismcts_player import dealt

TURNS = 9
PLAYOUTS = 40_000


def open_spiel(deck, playouts=2_000):
    first_lead = dealt(terms_of({}), [deck[i : i + 13] for i in range(0, 52, 13)], pass_offset=0)
    start = time.process_time()
    for _ in range(playouts):
        state = first_lead.clone()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
        state.returns()
    return playouts / (time.process_time() - start)


def first_leads(deck):
    game = GAMES["hearts"]
    deal = game.deal(game.options({}), 4, deck, [(0, 0, 0, 0)] * 3)
    view = game.view(deal, game.to_move(deal)[0])
    rng = np.random.default_rng(0)
    return view.seat, worlds.sample(view, PLAYOUTS, PLAYOUTS, player.WEIGHTS, rng)


@njit
def play_at_random(boards):
    points = luck = 0
    for board in boards:
        while board[PLAYED] < 52:
            cards = playable(board)
            luck = (luck * 1_664_525 + 1_013_904_223) & 0xFFFF_FFFF
            for _ in range(luck * count(cards) >> 32):
                cards &= cards - 1
            play(board, lowest(cards))
        points += score(board, 0)
    return points


def club_with_random_cards(deck):
    _, boards = first_leads(deck)
    start = time.process_time()
    play_at_random(boards)
    return PLAYOUTS / (time.process_time() - start)


def club_with_habits(deck):
    seat, boards = first_leads(deck)
    plans = np.array([[TWO_OF_CLUBS, False]])
    scratch, scores = np.empty(SIZE, np.int64), np.empty((1, playout.ROWS, PLAYOUTS), np.int64)
    start = time.process_time()
    playout.try_plans(plans, boards, seat, 0, player.WEIGHTS, scratch, scores)
    return PLAYOUTS / (time.process_time() - start)


def main():
    shuffler = random.Random(0)
    decks = [tuple(shuffler.sample(DECK, 52)) for _ in range(TURNS)]
    kinds = (open_spiel, club_with_random_cards, club_with_habits)
    # Turn about, so that all meet the same machine. The median drops the turn that compiles.
    turns = [[kind(deck) for kind in kinds] for deck in decks]
    rates = [median(column) for column in zip(*turns, strict=True)]
    for kind, rate in zip(kinds, rates, strict=True):
        print(f"{kind.__name__:24}{rate:12,.0f} a second {rate / rates[0]:6.1f} times")


if __name__ == "__main__":
    main()
