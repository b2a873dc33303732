"""What a pass or a card cost, in points."""

from collections.abc import Sequence

import numpy as np

from engine.game import Judgement, Move, Reason, Verdict
from engine.hearts import novice
from engine.hearts.search import player, stakes, worlds
from engine.hearts.search.board import DARING, HAND
from engine.hearts.tricks import ALL_POINTS, PLAYERS
from engine.hearts.view import HeartsView
from engine.search import judging
from engine.search.judging import Standard, Trial
from engine.search.race import Ints

_WORTH = {"queen": 13, "moon": -20, "their-moon": 15, "points": 1}
PASS = Standard(0.75, 2.0, _WORTH, playouts=40_000, worlds=4_000)
PLAY = Standard(0.75, 2.0, _WORTH, playouts=12_000, worlds=2_500)
WORLDS_TRIED = 5_000
# Points against the others' mean, times this, differ just as one's own do unless there is a moon.
_AS_OWN = (PLAYERS - 1) / PLAYERS
_LEAST_GAIN = 0.002  # in the chance of winning


def judge(view: HeartsView, move: Move, seed: int) -> Judgement:
    moves = player.distinct(view)
    if len(moves) == 1 or sum(view.taken) == ALL_POINTS:
        return Judgement(move, 0, 0, Verdict.GOOD, None)
    natural = _standing_for(novice.choose(view), moves)
    twin = _standing_for(move, moves)
    natural, *moves = (move if each == twin else each for each in (natural, *moves))
    plans, rng = player.plans_for(view, moves), np.random.default_rng(seed % 2**64)

    def trial(which: Sequence[int], count: int) -> Trial:
        boards = worlds.sample(view, count, WORLDS_TRIED, player.WEIGHTS, rng)
        scores, queen = player.outcomes(view, plans[which], boards)
        own, is_moon = scores[:, view.seat], scores.sum(axis=1) > ALL_POINTS
        figures = {
            "queen": (queen == view.seat) & ~is_moon,
            "moon": is_moon & (own == 0),
            "their-moon": is_moon & (own > 0),
            "points": own,
        }
        if stakes.may_end_a_long_game(view):
            figures["game"] = stakes.chance_to_win(view, scores)
        return Trial(_AS_OWN * stakes.points(view, scores), figures, _kin(boards))

    each_plan = moves * (len(plans) // len(moves))
    found, measured = judging.judge(each_plan, move, natural, trial, PASS if view.passing else PLAY)
    if found.verdict is not Verdict.GOOD and (wins := measured.figures.get("game")) is not None:
        gain, error = judging.mean_and_error(wins[1] - wins[0], measured.kin)
        if gain > max(_LEAST_GAIN, error):
            figures = wins.mean(axis=1).round(3).tolist()
            reason = Reason("game", move, figures[1], found.best, figures[0])
            return found._replace(verdict=Verdict.GOOD, reason=reason)
    return found


def _standing_for(move: Move, moves: Sequence[Move]) -> Move:
    """Itself, or the nearest card of its suit above it, which is as good."""
    if move in moves:
        return move
    (card,) = move.cards
    return min(each for each in moves if each.cards[0].suit == card.suit and each.cards[0] > card)


def _kin(boards: Ints) -> Ints:
    dealt = np.hstack([boards[:, first : first + PLAYERS] for first in (HAND, DARING)])
    return np.unique(dealt @ (3 ** np.arange(1, 40, 5)), return_inverse=True)[1]
