"""Choose a move by racing them through sampled worlds."""

import numpy as np

from engine.game import Level, Move
from engine.search.race import Costs, Ints, race, worlds_needed
from engine.vandtia import novice
from engine.vandtia.pile import WORTH
from engine.vandtia.search import reading, styles, tree, worlds
from engine.vandtia.search.board import DRAW, FLIP, SKIP, TAKE, counts
from engine.vandtia.search.playout import LOST, SWAP, outcomes, picks
from engine.vandtia.view import VandtiaView, distinct

PLAYOUTS = {Level.REGULAR: 150, Level.MASTER: 12_000}
# While there is a stock, playouts are long and tell moves apart poorly. So the master spends only
# this share of them, and needs more persuading to go against its habits.
EARLY_SHARE, EARLY_HANDICAP = 0.4, 10.0
# In lost rounds, for any move but the one that the tips give, or the master's habits.
HANDICAP = 2.5
_WITHOUT_CARDS = {"draw": DRAW, "take": TAKE, "flip": FLIP, "skip": SKIP}


def choose(view: VandtiaView, level: Level, seed: int, effort: float) -> Move:
    moves = distinct(view)
    # To the playouts, dawdling is as good as going out whenever it loses in none of them.
    if ways_out := [move for move in moves if move.verb == "play" and view.runs_out(move.cards)]:
        return max(ways_out, key=lambda move: len(move.cards))
    return moves[0] if len(moves) == 1 else _winner(view, moves, None, level, seed, effort)


def master_keeps(view: VandtiaView, move: Move, rival: Move, seed: int) -> bool:
    """Whether the master, meaning to make this move, would not be persuaded of the rival."""
    return _winner(view, [move, rival], move, Level.MASTER, seed, 1) == move


def _winner(
    view: VandtiaView, moves: list[Move], meant: Move | None, level: Level, seed: int, effort: float
) -> Move:
    seat = moves[0].seat
    is_master, rng = level == Level.MASTER, np.random.default_rng(seed % 2**64)
    is_early = is_master and view.stock > 0
    budget = effort * PLAYOUTS[level] * (EARLY_SHARE if is_early else 1)
    playouts = max(int(budget), PLAYOUTS[Level.REGULAR])
    read = reading.read(view) if is_master else None
    boards = worlds.sample(view, worlds_needed(len(moves), playouts), rng, read)
    met = tree.seedling(playouts) if is_master and not view.stock else tree.NO_TREE

    def cost(running: Ints, heat: Ints) -> Costs:
        losses: Costs = (outcomes(running, heat, seat, met) & LOST).sum(axis=1)
        return losses

    plans = np.array([plan(move) for move in moves], np.int64)
    if meant is None and is_master:
        meant = _habitual(view, moves, boards[0])
    natural = meant or novice.choose(view)
    handicaps = (EARLY_HANDICAP if is_early else HANDICAP) * (plans != plan(natural)).any(axis=1)
    return moves[race(plans, handicaps, boards, playouts, cost)]


def plan(move: Move) -> tuple[int, int]:
    if move.verb == "up":
        return counts(move.cards), SWAP
    if move.verb == "play":
        return WORTH[move.cards[0].rank], len(move.cards)
    return 0, _WITHOUT_CARDS[move.verb]


def _habitual(view: VandtiaView, moves: list[Move], world: Ints) -> Move | None:
    """The habits choose among plays, and know nothing of swapping or opening."""
    plays = {counts(move.cards): move for move in moves if move.verb == "play"}
    if not plays or view.opening:
        return None
    return plays[picks([styles.EXPERT], [world]).item()]
