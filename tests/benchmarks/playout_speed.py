"""Hearts playouts a second: the club's, beside open-spiel's driven from Python.

python -m tests.benchmarks.playout_speed

Both start at the first lead of a deal without passing. open-spiel plays random cards. The club's
are the search's own: every seat follows its habits, until the last point is taken.
"""

import random
import time
from statistics import median

import numpy as np

from bots.thinking import prepare_cache
from engine.cards import DECK
from engine.games import GAMES
from tests.benchmarks.ismcts_player import dealt

TURNS = 9


def open_spiel_rate(deck, playouts=2_000):
    first_lead = dealt([deck[i : i + 13] for i in range(0, 52, 13)], pass_offset=0)
    start = time.process_time()
    for _ in range(playouts):
        state = first_lead.clone()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
        state.returns()
    return playouts / (time.process_time() - start)


def club_rate(deck, playouts=40_000):
    from engine.hearts.search import board, player, playout, worlds

    game = GAMES["hearts"]
    deal = game.deal(game.options({}), 4, deck, [(0, 0, 0, 0)] * 3)
    view = game.view(deal, game.to_move(deal)[0])
    boards = worlds.sample(view, playouts, playouts, player.WEIGHTS, np.random.default_rng(0))
    plans = np.array([[board.TWO_OF_CLUBS, False]])
    scratch, scores = np.empty(board.SIZE, np.int64), np.empty((1, 4, playouts), np.int64)
    start = time.process_time()
    playout.try_plans(plans, boards, view.seat, 0, player.WEIGHTS, scratch, scores)
    return playouts / (time.process_time() - start)


def main():
    prepare_cache()
    club_rate(DECK, playouts=1)  # compiles
    shuffler = random.Random(0)
    decks = [tuple(shuffler.sample(DECK, 52)) for _ in range(TURNS)]
    # Turn about, so that both meet the same machine.
    rates = [(club_rate(deck), open_spiel_rate(deck)) for deck in decks]
    club, outside = (median(side) for side in zip(*rates, strict=True))
    print(f"club {club:,.0f} a second, open-spiel {outside:,.0f}: {club / outside:.1f} times")


if __name__ == "__main__":
    main()
