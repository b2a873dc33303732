"""What a move cost, as a chance of losing the round."""

from collections.abc import Sequence

import numpy as np

from engine.game import Judgement, Move, Verdict
from engine.search import judging
from engine.search.judging import Standard, Trial
from engine.vandtia import novice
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
    plans = np.array(list(by_plan), np.int64)

    def trial(which: Sequence[int], count: int) -> Trial:
        outcomes = player.outcomes(plans[which], worlds.sample(view, count, rng), seat)
        bits = {"forced": FORCED, "stuck": STUCK, "lose": LOST}
        figures = {kind: (outcomes & bit) / bit for kind, bit in bits.items()}
        return Trial(figures["lose"], figures)

    natural = by_plan[player.plan(novice.choose(view))]
    return judging.judge(list(by_plan.values()), move, natural, trial, STANDARD)[0]
