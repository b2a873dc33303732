"""A page that follows a table, and one that does so by plain requests."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections import deque
from contextlib import ExitStack, suppress

from engine.table.model import Table
from storage.sessions import Session

HOLD_SECONDS = 8  # the page waits ten for any answer
# Each view tells only the latest moves, so those that come between two requests are all kept.
MOST_WAITING = 12


class Follower(ABC):
    def __init__(self, session: Session, table: Table) -> None:
        self.session, self.table = session, table.id
        self.code = table.code  # the last that they were entitled to
        self.version = table.version  # of the table then
        self.is_visible = False

    @abstractmethod
    async def send(self, view: bytes) -> None: ...

    @abstractmethod
    def refuse(self, error: Exception) -> None: ...


class Poller(Follower):
    """What a socket would have been sent waits here for its next request."""

    def __init__(self, session: Session, table: Table, token: str, now: float) -> None:
        super().__init__(session, table)
        self.key, self.token = secrets.token_urlsafe(12), token
        self.room = ExitStack()  # its place among the sockets
        self.answered_at = now
        self._views = deque[bytes](maxlen=MOST_WAITING)
        self._error: Exception | None = None
        self._request: asyncio.Event | None = None

    @property
    def is_asking(self) -> bool:
        return self._request is not None

    async def send(self, view: bytes) -> None:
        self._views.append(view)
        self.wake()

    def refuse(self, error: Exception) -> None:
        self._error = error
        self.wake()

    def wake(self) -> None:
        if self._request:
            self._request.set()

    async def take(self, may_wait: bool) -> list[bytes]:
        """A later request takes the place of an earlier one, which is answered with nothing."""
        self.wake()
        self._request = request = asyncio.Event()
        try:
            if may_wait and not (self._views or self._error):
                with suppress(TimeoutError):
                    await asyncio.wait_for(request.wait(), HOLD_SECONDS)
        finally:
            if is_latest := self._request is request:
                self._request = None
        if self._error:
            raise self._error
        return [self._views.popleft() for _ in range(len(self._views) if is_latest else 0)]
