"""Time in which a person could not have been told, or could not have answered."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple


class Outage(NamedTuple):
    began: float
    ended: float | None


def is_down(outages: Iterable[Outage]) -> bool:
    return any(outage.ended is None for outage in outages)


def in_common(of_each: Sequence[list[Outage]]) -> list[Outage]:
    """When all of several ways were out at once."""
    return reduce(_overlaps, of_each) if of_each else []


def _overlaps(some: list[Outage], others: list[Outage]) -> list[Outage]:
    spans = (
        (max(one.began, other.began), min(one.ended or math.inf, other.ended or math.inf))
        for one in some
        for other in others
    )
    return [Outage(began, None if end == math.inf else end) for began, end in spans if began < end]


def extended(deadline: float, outages: Iterable[Outage], since: float, now: float) -> float:
    """The deadline, with the time that was lost between these two moments given back."""
    for began, ended in _spans(outages, since, now):
        if began < deadline:
            deadline += ended - began
    return deadline


def _spans(outages: Iterable[Outage], since: float, now: float) -> Iterator[tuple[float, float]]:
    """The club's, a messenger's and a chat's may overlap, and each second counts once."""
    for outage in sorted(outages, key=lambda outage: outage.began):
        began, ended = max(outage.began, since), min(outage.ended or now, now)
        if began < ended:
            yield began, ended
            since = ended
