"""The figures of a match, for a program and for a person."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import Any

from rich.table import Column, Table
from rich.text import Text

from bots.arena.match import Side, rotations

Figures = dict[str, Any]


def figures(first: Side, second: Side) -> Figures:
    """Low scores are good, so a positive difference favours the first side."""
    deals = len(first.scores)
    return {
        "deals": deals,
        "played": deals * len(rotations(first.seats + second.seats, first.seats)),
        "difference": difference(first, second),
        "sides": [_side(first), _side(second)],
    }


def difference(first: Side, second: Side) -> Figures:
    pairs = zip(first.scores, second.scores, strict=False)
    return _estimate([theirs - ours for ours, theirs in pairs])


def with_error(estimate: Figures) -> str:
    error = "" if estimate["error"] is None else f" ± {estimate['error']:.3f}"
    return f"{estimate['mean']:.3f}{error}"


def table(match: Figures) -> Table:
    sides = match["sides"]
    # As Text, since Rich would read a command's brackets as markup.
    shown = Table("", *(Column(Text(side["player"]), overflow="fold") for side in sides))
    shown.add_row("seats", *(str(side["seats"]) for side in sides))
    shown.add_row("mean score", *(with_error(side["score"]) for side in sides))
    for kind in sorted({kind for side in sides for kind in side["moments"]}):
        shown.add_row(kind, *(str(side["moments"].get(kind, 0)) for side in sides))
    for verb in sorted({verb for side in sides for verb in side["milliseconds"]}):
        shown.add_row(f"ms a {verb}: mean / 95%", *(_time(side, verb) for side in sides))
    return shown


def verdict(match: Figures) -> str:
    return (
        f"Difference: {with_error(match['difference'])} a deal (above 0, the first is better), "
        f"over {match['deals']} duplicate deals, {match['played']} played."
    )


def _side(side: Side) -> Figures:
    return {
        "player": side.player.name,
        "seats": side.seats,
        "score": _estimate(side.scores),
        "moments": dict(side.moments),
        "clock": "wall" if side.player.outside else "CPU",
        "milliseconds": {verb: _spread(seconds) for verb, seconds in side.seconds.items()},
    }


def _estimate(values: Sequence[float]) -> Figures:
    error = stdev(values) / sqrt(len(values)) if len(values) > 1 else None
    return {"mean": fmean(values), "error": error}


def _spread(seconds: Sequence[float]) -> Figures:
    slow = sorted(seconds)[ceil(0.95 * len(seconds)) - 1]
    return {"mean": 1000 * fmean(seconds), "95%": 1000 * slow}


def _time(side: Figures, verb: str) -> str:
    spread = side["milliseconds"].get(verb)
    return "" if spread is None else f"{spread['mean']:.1f} / {spread['95%']:.1f} {side['clock']}"
