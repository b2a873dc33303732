"""What a move cost, as a chance of losing the round."""

from collections.abc import Sequence

import numpy as np

from engine.cards import without
from engine.game import Judgement, Move, Verdict
from engine.search import judging
from engine.search.judging import Standard, Trial
from engine.vandtia import novice
from engine.vandtia import pile as piles
from engine.vandtia.search import player, worlds
from engine.vandtia.search.playout import FORCED, LOST, STUCK
from engine.vandtia.view import VandtiaView, distinct

_WORTH = {"forced": -0.15, "stuck": 0.15, "lose": 1}
STANDARD = Standard(0.025, 0.06, _WORTH, playouts=12_000, worlds=4_000)


def judge(view: VandtiaView, move: Move, seed: int) -> Judgement:
    assert view.seat is not None
    seat, rng = view.seat, np.random.default_rng(seed % 2**64)
    by_plan = {player.plan(each): each for each in (*distinct(view), move)}
    if len(by_plan) == 1:
        return Judgement(move, 0, 0, Verdict.GOOD, None)
    lines = [(each, plan + then) for plan, each in by_plan.items() for then in _sequels(view, each)]
    plans = np.array([plan for _, plan in lines], np.int64)

    def trial(which: Sequence[int], count: int) -> Trial:
        outcomes = player.outcomes(plans[which], worlds.sample(view, count, rng), seat)
        bits = {"forced": FORCED, "stuck": STUCK, "lose": LOST}
        figures = {kind: (outcomes & bit) / bit for kind, bit in bits.items()}
        return Trial(figures["lose"], figures)

    natural = by_plan[player.plan(novice.choose(view))]
    return judging.judge([each for each, _ in lines], move, natural, trial, STANDARD)[0]


def _sequels(view: VandtiaView, move: Move) -> list[tuple[int, int]]:
    """A burn keeps the turn, and must not be blamed for a poor next play. The first is as usual."""
    if move.verb != "play" or not piles.burns(view.pile + move.cards):
        return [(0, 0)]
    hand, up = without(view.hand, move.cards), without(view.up, move.cards)
    if view.stock and not hand:
        return [(0, 0)]
    after = view._replace(hand=hand, up=up, pile=(), opening=None)
    return [(0, 0), *(player.plan(each) for each in distinct(after) if each.cards)]
