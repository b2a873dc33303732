"""Time in which a person could not have been told, or could not have answered."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Outage(NamedTuple):
    began: float
    ended: float | None


def is_down(outages: Iterable[Outage]) -> bool:
    return any(outage.ended is None for outage in outages)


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
