"""Spend a budget of playouts on finding the best of several plans."""

from collections.abc import Callable
from math import ceil, log2

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Costs = NDArray[np.float64]


def race(
    plans: Ints, handicaps: Costs, worlds: Ints, playouts: int, cost: Callable[[Ints, Ints], Costs]
) -> int:
    """The number of the cheapest plan; of equals, the first.

    All plans meet the same worlds, so luck cancels, and the worse half drops out after each heat.
    `cost(plans, worlds)` gives each plan's total over those worlds. An unusual plan starts with a
    handicap, so that a few lucky worlds cannot win it the race.
    """
    heats = _heats(len(plans), playouts)
    running, totals, used = np.arange(len(plans)), handicaps.copy(), 0
    for size in heats:
        totals[running] += cost(plans[running], worlds[used : used + size])
        used += size
        standings = running[np.lexsort((running, totals[running]))]
        running = standings[: ceil(len(running) / 2)]
    return int(running[0])


def worlds_needed(plans: int, playouts: int) -> int:
    return sum(_heats(plans, playouts))


def _heats(plans: int, playouts: int) -> list[int]:
    heats = ceil(log2(plans))
    return [ceil(playouts / heats / ceil(plans / 2**heat)) for heat in range(heats)]
