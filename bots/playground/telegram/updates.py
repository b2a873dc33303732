"""The updates that Telegram keeps until the bot confirms them."""

import secrets
from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

PRESS_LIFETIME = 150
MESSAGE_LIFETIME = 24 * 3600


class _Kept(NamedTuple):
    place: int
    expires: float
    update: Any


class Updates:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._kept: deque[_Kept] = deque()
        self._next_id = 100_000_000 + secrets.randbelow(800_000_000)
        self._last: Any = None
        self._repeats: list[Any] = []
        self._unconfirmed_repeats = 0

    def add(self, update: Any) -> None:
        is_object = isinstance(update, dict)
        self._last = {"update_id": self._next_id, **update} if is_object else update
        lifetime = PRESS_LIFETIME if is_object and "callback_query" in update else MESSAGE_LIFETIME
        self._kept.append(_Kept(self._next_id, self._now() + lifetime, self._last))
        self._next_id += 1

    def repeat_last(self) -> None:
        """Hand the last update out once more, under its old id, whatever the offset."""
        if self._last is None:
            raise ValueError("there has been no update yet")
        self._repeats.append(self._last)

    def confirm(self, offset: int) -> None:
        self._unconfirmed_repeats = 0
        if offset < 0:
            offset += self._next_id
        # Telegram ignores an offset from the future, as one saved before the ids restarted is.
        if offset <= self._next_id + 10:
            while self._kept and self._kept[0].place < offset:
                self._kept.popleft()

    def take(self, limit: int) -> list[Any]:
        now = self._now()
        fresh = (kept.update for kept in self._kept if kept.expires >= now)
        repeats, self._repeats = self._repeats, []
        self._unconfirmed_repeats = len(repeats)
        return list(islice(fresh, limit)) + repeats

    def ready(self) -> bool:
        now = self._now()
        while self._kept and self._kept[0].expires < now:
            self._kept.popleft()
        return bool(self._kept or self._repeats)

    def unread(self) -> int:
        now = self._now()
        fresh = sum(kept.expires >= now for kept in self._kept)
        return fresh + len(self._repeats) + self._unconfirmed_repeats

    def clear(self) -> None:
        self._kept.clear()
