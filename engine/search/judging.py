"""Judging a move: every move meets the same worlds, equally often and with no handicap.

The best is chosen on some worlds and measured on others, or its luck would count as a loss.
"""

from collections.abc import Callable, Mapping, Sequence
from math import exp, log
from typing import NamedTuple

import numpy as np

from engine.game import EVEN, Judgement, Move, Reason, Verdict
from engine.search.race import Costs, Ints

# With more moves than this, a first look at all of them picks those that get a second.
SHORTLIST = 20
ERRORS = 2  # standard errors by which a loss must clear its floor
NOTICEABLE = 0.08  # a difference between two chances
HARDLY = 0.001  # the least chance of what is not ruled out: just 0 or 1 means that it is forced
MUCH = 0.4  # of a gap


class Trial(NamedTuple):
    """What each plan came to in each world."""

    costs: Costs  # in the game's own measure
    figures: Mapping[str, Costs]  # chances that may be given as a reason
    kin: Ints | None = None  # worlds with the same number are copies of one, and vary together


class Standard(NamedTuple):
    measure: str  # the kind of reason that gives the costs themselves
    trifle: float  # a smaller gap is none
    inaccuracy: float
    mistake: float
    worth: Mapping[str, float]  # for each chance, what a certainty of it roughly costs
    playouts: int  # to choose the best
    worlds: int  # to measure it


class Gap(NamedTuple):
    """How much worse one move is than another."""

    size: float
    error: float
    reason: Reason  # EVEN unless the gap is clear


Try = Callable[[Sequence[int], int], Trial]
# From the playouts' figures to those that come true at a table. None if they would make no sense.
Correct = Callable[[Reason], Reason | None]


def judge(
    plans: Sequence[Move],
    played: Move,
    natural: Move,
    trial: Try,
    correct: Correct,
    standard: Standard,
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
    measured = _measure(trial, chosen, standard.worlds)
    moves = [plans[n] for n in chosen]
    loss, error, reason = _gap(measured, moves, 0, 1, correct, standard)
    if loss <= 0:
        margin, _, reason = _gap(measured, moves, 1, 2, correct, standard)
        margin = 0 if reason.kind == EVEN else margin
        return Judgement(played, 0, 0, Verdict.GOOD, reason, margin), measured
    sure, verdict = loss - ERRORS * error, Verdict.GOOD
    if sure > standard.inaccuracy:
        verdict = Verdict.MISTAKE if sure > standard.mistake else Verdict.INACCURACY
    if reason.kind == EVEN:
        reason = _even(played, moves[0])
    return Judgement(moves[0], loss, error, verdict, reason), measured


def without_a_choice(move: Move) -> Judgement:
    return Judgement(move, 0, 0, Verdict.GOOD, _even(move, move))


def _measure(trial: Try, chosen: Sequence[int], worlds: int) -> Trial:
    """A plan that is chosen twice is tried once."""
    different, rows = np.unique(chosen, return_inverse=True)
    costs, figures, kin = trial(different.tolist(), worlds)
    return Trial(costs[rows], {kind: each[rows] for kind, each in figures.items()}, kin)


def mean_and_error(differences: Costs, kin: Ints | None) -> tuple[float, float]:
    spread = differences - (mean := differences.mean())
    sums = spread if kin is None else np.bincount(kin, spread)
    return float(mean), float(np.sqrt((sums**2).sum()) / len(differences))


def log_odds(chance: float) -> float:
    chance = min(max(chance, HARDLY), 1 - HARDLY)
    return log(chance / (1 - chance))


def from_log_odds(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def _even(move: Move, other: Move) -> Reason:
    return Reason(EVEN, move, 0, other, 0)


def _gap(
    trial: Trial,
    moves: Sequence[Move],
    better: int,
    worse: int,
    correct: Correct,
    standard: Standard,
) -> Gap:
    """Its reason is the chance that explains most of it, if that is much. Or else the measure."""

    def told(kind: str, figures: Costs) -> Reason | None:
        ours, theirs = (float(figures[place].mean()) for place in (better, worse))
        return correct(Reason(kind, moves[better], ours, moves[worse], theirs))

    def explained(reason: Reason) -> float:
        apart = reason.other_figure - reason.figure
        return apart * standard.worth[reason.kind] * (abs(apart) >= NOTICEABLE)

    even = _even(moves[better], moves[worse])
    seen, error = mean_and_error(trial.costs[worse] - trial.costs[better], trial.kin)
    if seen <= 0 or (whole := told(standard.measure, trial.costs)) is None:
        return Gap(0, 0, even)
    size = whole.other_figure - whole.figure
    error *= size / seen
    if size <= max(ERRORS * error, standard.trifle):
        return Gap(size, error, even)
    chances = filter(None, (told(kind, trial.figures[kind]) for kind in standard.worth))
    telling = (reason for reason in chances if explained(reason) > MUCH * size)
    return Gap(size, error, max(telling, key=explained, default=whole))
