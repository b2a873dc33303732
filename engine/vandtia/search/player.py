"""Choose a move by racing them through sampled worlds."""

import numpy as np

from engine.game import Level, Move
from engine.search.race import Costs, Ints, race, worlds_needed
from engine.vandtia import novice
from engine.vandtia.pile import WORTH
from engine.vandtia.search import worlds
from engine.vandtia.search.board import DRAW, FLIP, SIZE, SKIP, TAKE, counts
from engine.vandtia.search.playout import LOST, SWAP, try_plans
from engine.vandtia.view import VandtiaView, distinct

PLAYOUTS = {Level.REGULAR: 150, Level.MASTER: 20_000}
# In lost rounds, for any move but the one that the tips give.
HANDICAP = 2.5
_WITHOUT_CARDS = {"draw": DRAW, "take": TAKE, "flip": FLIP, "skip": SKIP}


def choose(view: VandtiaView, level: Level, seed: int, effort: float) -> Move:
    assert view.seat is not None
    seat, moves = view.seat, distinct(view)
    if len(moves) == 1:
        return moves[0]
    playouts = max(int(effort * PLAYOUTS[level]), PLAYOUTS[Level.REGULAR])
    rng = np.random.default_rng(seed % 2**64)
    boards = worlds.sample(view, worlds_needed(len(moves), playouts), rng)

    def cost(running: Ints, heat: Ints) -> Costs:
        losses: Costs = (outcomes(running, heat, seat) & LOST).sum(axis=1)
        return losses

    plans = np.array([plan(move) for move in moves], np.int64)
    handicaps = HANDICAP * (plans != plan(novice.choose(view))).any(axis=1)
    return moves[race(plans, handicaps, boards, playouts, cost)]


def outcomes(plans: Ints, boards: Ints, seat: int) -> Ints:
    filled = np.empty((len(plans), len(boards)), np.int64)
    try_plans(plans, boards, seat, np.empty(SIZE, np.int64), filled)
    return filled


def plan(move: Move) -> tuple[int, int]:
    if move.verb == "up":
        return counts(move.cards), SWAP
    if move.verb == "play":
        return WORTH[move.cards[0].rank], len(move.cards)
    return 0, _WITHOUT_CARDS[move.verb]
