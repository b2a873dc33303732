"""Keeping within rates: ours towards a messenger, and people's towards us."""

import asyncio
import heapq
import time
from collections.abc import Hashable
from itertools import count

# Requests that leave evenly may still arrive bunched, so we stay a little under each limit.
MARGIN = 1.08
# The event loop cannot time anything finer, so closer turns are simply let through.
_FINEST_WAIT = 0.002


class Gate:
    """Lets callers through evenly spaced, the most urgent first, and never in a burst."""

    def __init__(self, per_second: float) -> None:
        self._gap = MARGIN / per_second
        self._opens_at = 0.0
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._order = count()

    async def enter(self, urgency: int = 0) -> None:
        if not self._waiting and self._take_turn():
            return
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (-urgency, next(self._order), turn))
        if len(self._waiting) == 1:
            self._let_through()
        await turn

    def _take_turn(self) -> bool:
        now = time.monotonic()
        if self._opens_at > now + _FINEST_WAIT:
            return False
        self._opens_at = max(self._opens_at, now) + self._gap
        return True

    def _let_through(self) -> None:
        while self._waiting and (self._waiting[0][2].done() or self._take_turn()):
            turn = heapq.heappop(self._waiting)[2]
            if not turn.done():
                turn.set_result(None)
        if self._waiting:
            asyncio.get_running_loop().call_later(
                self._opens_at - time.monotonic(), self._let_through
            )


class Allowance:
    """So many a second for each key, with a burst to begin with."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._cost, self._span = 1 / per_second, (max(burst, 1) - 1) / per_second
        self._paid_until: dict[Hashable, float] = {}

    def has(self, key: Hashable, now: float) -> bool:
        return self._paid_until.get(key, now) <= now + self._span

    def spend(self, key: Hashable, now: float) -> bool:
        """False, and nothing spent, if there is none left."""
        if allowed := self.has(key, now):
            self._paid_until[key] = max(self._paid_until.get(key, now), now) + self._cost
        return allowed

    def refund(self, key: Hashable) -> None:
        if key in self._paid_until:
            self._paid_until[key] -= self._cost

    def forget_idle(self, now: float) -> None:
        self._paid_until = {key: at for key, at in list(self._paid_until.items()) if at > now}
