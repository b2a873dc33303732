"""Rate limits, by the real clock."""

import time
from collections import deque
from typing import Protocol

# A client that paces itself exactly still arrives a little unevenly.
JITTER = 0.05


class Limit(Protocol):
    def wait(self, now: float) -> float:
        """Seconds until one more request may pass; zero or less if it may now."""

    def count(self, now: float) -> None: ...


class Window:
    """At most so many requests in any stretch of so many seconds."""

    def __init__(self, requests: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=requests)
        self._seconds = seconds

    def wait(self, now: float) -> float:
        return self._times[0] + self._seconds - now if len(self._times) == self._times.maxlen else 0

    def count(self, now: float) -> None:
        self._times.append(now)


class OneASecond:
    """One request a second on average, with a short burst allowed."""

    def __init__(self, burst: int) -> None:
        self._burst = burst
        self._idle_at = 0.0

    def wait(self, now: float) -> float:
        return self._idle_at - now - (self._burst - 1)

    def count(self, now: float) -> None:
        self._idle_at = max(self._idle_at, now) + 1


def admit(*limits: Limit) -> float:
    """Count a request against every limit and return 0, or return how long it must wait."""
    now = time.monotonic()
    wait = max(limit.wait(now) for limit in limits)
    if wait > JITTER:
        return wait
    for limit in limits:
        limit.count(now)
    return 0
