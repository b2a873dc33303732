"""Judging a move: every move meets the same worlds, equally often and with no handicap.

The best is chosen on some worlds and measured on others, or its luck would count as a loss.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine.game import EVEN, Judgement, Move, Reason, Verdict
from engine.search.race import Costs, Ints

# With more moves than this, a first look at all of them picks those that get a second.
SHORTLIST = 20
ERRORS = 2  # standard errors by which a loss must clear its floor


class Trial(NamedTuple):
    """What each plan came to in each world."""

    costs: Costs
    figures: Mapping[str, Costs]  # that may be given as a reason
    kin: Ints | None = None  # worlds with the same number are copies of one, and vary together


class Standard(NamedTuple):
    inaccuracy: float
    mistake: float
    # For each figure, what a unit of it roughly costs. The last is the measure itself.
    worth: Mapping[str, float]
    playouts: int  # to choose the best
    worlds: int  # to measure it


Try = Callable[[Sequence[int], int], Trial]


def judge(
    plans: Sequence[Move], played: Move, natural: Move, trial: Try, standard: Standard
) -> tuple[Judgement, Trial]:
    """A move may have several plans, and counts as its best. `natural` is what the tips say.

    The trial that comes back is of the best move, the one played, and the rival.
    """
    running = list(range(len(plans)))
    while True:
        means = trial(running, max(1, standard.playouts // len(running))).costs.mean(axis=1)
        ranked = [running[place] for place in np.argsort(means, kind="stable")]
        wanted = [n for n in ranked[SHORTLIST:] if plans[n] in (played, natural)]
        if len(ranked) == SHORTLIST + len(wanted) or len(ranked) < SHORTLIST:
            break
        running = ranked[:SHORTLIST] + wanted
    own = next(n for n in ranked if plans[n] == played)
    others = [n for n in ranked if plans[n] != played]
    rival = next((n for n in others if plans[n] == natural), others[0] if others else own)
    chosen = [ranked[0], own, rival]
    measured = trial(chosen, standard.worlds)
    moves = [plans[n] for n in chosen]
    loss, error = mean_and_error(measured.costs[1] - measured.costs[0], measured.kin)
    if loss <= 0:
        margin, doubt = mean_and_error(measured.costs[2] - measured.costs[1], measured.kin)
        is_clear = margin > ERRORS * doubt
        reason = _reason(measured, moves, 1, 2, standard) if is_clear else _even(played, moves[2])
        return Judgement(played, 0, 0, Verdict.GOOD, reason, margin * is_clear), measured
    sure, verdict = loss - ERRORS * error, Verdict.GOOD
    if sure > standard.inaccuracy:
        verdict = Verdict.MISTAKE if sure > standard.mistake else Verdict.INACCURACY
    reason = _reason(measured, moves, 0, 1, standard) if sure > 0 else _even(played, moves[0])
    return Judgement(moves[0], loss, error, verdict, reason), measured


def mean_and_error(differences: Costs, kin: Ints | None) -> tuple[float, float]:
    spread = differences - (mean := differences.mean())
    sums = spread if kin is None else np.bincount(kin, spread)
    return float(mean), float(np.sqrt((sums**2).sum()) / len(differences))


def _even(played: Move, other: Move) -> Reason | None:
    return None if other == played else Reason(EVEN, played, 0, other, 0)


def _reason(
    trial: Trial, moves: Sequence[Move], better: int, worse: int, standard: Standard
) -> Reason:
    """The chance that explains most of the gap, if that is much of it. Or else the measure."""
    means = {kind: figures.mean(axis=1) for kind, figures in trial.figures.items()}
    gap = trial.costs[worse].mean() - trial.costs[better].mean()
    *chances, measure = standard.worth

    def explained(kind: str) -> float:
        ours, theirs = means[kind][better], means[kind][worse]
        shows = round(10 * ours) != round(10 * theirs) and abs(theirs - ours) >= 0.08
        return float((theirs - ours) * standard.worth[kind] * shows)

    kind = max(chances, key=explained)
    kind = kind if explained(kind) > 0.4 * gap else measure
    ours, theirs = (round(float(means[kind][place]), 3) for place in (better, worse))
    return Reason(kind, moves[better], ours, moves[worse], theirs)
